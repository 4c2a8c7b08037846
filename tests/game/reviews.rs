//! Turning points, and the practice that comes of them.

use fairsquare::{Cell, Judgement, TurningPoint, mine_odds, solve_sokoban};

use super::*;

const NO_LIMIT: f64 = f64::INFINITY;
const YARD: &str = "sokoban?board=########|#      #|#      #|#@ $  .#|#      #|#      #|########";

fn review(game: &Game) -> Vec<TurningPoint> {
    game.review(NO_LIMIT).unwrap()
}

fn kinds(points: &[TurningPoint]) -> Vec<&str> {
    points.iter().map(|point| point.kind).collect()
}

/// Gives each input, and lets a snake take its step.
fn after(before: &str, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::restore(before).unwrap();
    let is_snake = game.id().starts_with("snake");
    for action in actions {
        let is_taken = match action {
            Action::Click(cell) => game.click(cell.x, cell.y).unwrap(),
            Action::Hold(cell) => game.hold(cell.x, cell.y).unwrap(),
            Action::Swipe(way) => game.swipe(way),
            Action::Undo => game.undo(),
        };
        assert!(is_taken || is_snake, "{action:?} in {before}");
        game.tick(10_000.0).unwrap();
    }
    game
}

fn after_better(point: &TurningPoint) -> Game {
    after(&point.before, point.better.iter().map(|hint| hint.action))
}

fn symbol_at(game: &Game, cell: Cell) -> char {
    let text = game.text();
    text.lines().nth(cell.y).unwrap().as_bytes()[cell.x].into()
}

fn is_solvable(game: &Game) -> bool {
    solve_sokoban(&game.text(), NO_LIMIT).unwrap().outcome == fairsquare::Outcome::Solved
}

fn wrong_chord() -> Game {
    let mut game = new("mines?size=9x9&mines=10&seed=21");
    game.click(4, 4).unwrap();
    game.hold(1, 0).unwrap();
    game.click(2, 0).unwrap();
    game
}

#[test]
fn a_fatal_chord_is_explained_by_the_numbers_round_its_own_mine() {
    let game = wrong_chord();
    assert_eq!(game.status(), Status::Lost);
    let points = review(&game);
    assert_eq!(kinds(&points), ["wrong-flag", "fatal-dig"]);
    let fatal = &points[1];
    assert_eq!(fatal.played.action, Action::Click(Cell::new(2, 0)));
    assert_eq!(symbol_at(&game, Cell::new(1, 1)), '*');
    assert!(fatal.evidence.iter().all(|clue| clue.x == 2 && clue.y <= 3));
    assert!(fatal.evidence.iter().any(|clue| clue.y <= 2));
    assert_eq!(after_better(fatal).status(), Status::Playing);
}

#[test]
fn a_game_played_by_logic_has_no_error_but_its_long_think() {
    let mut game = new("mines?size=16x16&mines=40&seed=3");
    game.click(8, 8).unwrap();
    game.tick(9000.0).unwrap();
    play_well(&mut game, 300.0);
    let points = review(&game);
    assert_eq!(points[0].kind, "long-think");
    let is_waste = |kind: &&str| ["missed-chord", "spare-flags"].contains(kind);
    assert!(points.len() > 1 && kinds(&points[1..]).iter().all(is_waste));
    for point in &points {
        assert_ne!(after_better(point).status(), Status::Lost);
    }
}

#[test]
fn a_guess_is_needless_exactly_when_some_cell_was_safe() {
    let mut seen = Vec::new();
    for seed in 0..40 {
        let mut game = new(&format!("mines?size=6x6&mines=7&deal=random&seed={seed}"));
        for place in (0..36).map(|step| step * 11 % 36) {
            game.click(place % 6, place / 6).unwrap();
        }
        for point in review(&game) {
            let text = Game::restore(&point.before).unwrap().text();
            let odds = mine_odds(&text, 7).unwrap();
            let symbols = text.lines().flat_map(str::chars);
            let has_safe = symbols.zip(odds).any(|cell| cell == ('H', 0.0));
            let is_fatal = after(&point.before, [point.played.action]).status() == Status::Lost;
            let expected = match (is_fatal, has_safe) {
                (true, _) => "fatal-dig",
                (false, true) => "needless-guess",
                (false, false) => "forced-guess",
            };
            assert_eq!(point.kind, expected);
            assert!(!has_safe || after_better(&point).status() != Status::Lost);
            seen.push(expected);
        }
    }
    assert!(seen.contains(&"needless-guess") && seen.contains(&"forced-guess"));
}

#[test]
fn a_game_under_way_is_told_of_no_flag_that_only_the_mines_show_to_be_wrong() {
    let mut game = new("mines?size=4x1&deal=random&start=0&layout=5");
    game.hold(2, 0).unwrap();
    assert!(review(&game).is_empty());
    game.click(1, 0).unwrap();
    assert_eq!(kinds(&review(&game)), ["wrong-flag", "fatal-dig"]);
}

#[test]
fn each_losing_push_is_found_whether_or_not_it_was_undone() {
    let mut game = new(YARD);
    swipe(&mut game, "rdruu");
    while game.undo() {}
    swipe(&mut game, "rurdd");
    let points = review(&game);
    assert_eq!(kinds(&points), ["losing-push"; 2]);
    assert_eq!(points[0].evidence, [Cell::new(3, 1)]);
    assert_eq!(points[1].evidence, [Cell::new(3, 5)]);
    for point in &points {
        assert!(!is_solvable(&after(&point.before, [point.played.action])));
        assert!(!point.better.is_empty() && is_solvable(&after_better(point)));
    }
}

#[test]
fn a_losing_push_is_found_in_the_middle_of_a_drag_and_long_before_a_box_is_stuck() {
    let mut checked = 0;
    for level in [11, 25, 40] {
        let mut game = new(&format!("sokoban?level={level}"));
        let mut dice: u32 = level;
        for _ in 0..400 {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            game.swipe(Direction::ALL[dice as usize >> 30]);
        }
        for point in review(&game) {
            assert!(is_solvable(&Game::restore(&point.before).unwrap()));
            assert!(!is_solvable(&after(&point.before, [point.played.action])));
            checked += 1;
        }
    }
    assert!(checked >= 2);
    let dragged = review(&with_log(YARD, "rdruul.").unwrap());
    assert_eq!(dragged[0].played.action, Action::Swipe(Direction::Up));
    assert_eq!(
        symbol_at(&after(&dragged[0].before, []), Cell::new(3, 2)),
        '$'
    );
}

#[test]
fn a_level_that_was_never_solvable_blames_no_push() {
    let mut game = new("sokoban?board=######|#$  .#|#@$ .#|######");
    swipe(&mut game, "r");
    assert!(review(&game).is_empty());
}

#[test]
fn a_sokoban_detour_starts_at_the_first_wasted_push() {
    let mut game = new(YARD);
    swipe(&mut game, "rrdruluurdldrr");
    let points = review(&game);
    assert_eq!(kinds(&points), ["detour"]);
    assert_eq!(points[0].played.action, Action::Swipe(Direction::Up));
    assert_eq!(symbol_at(&after_better(&points[0]), Cell::new(5, 3)), '$');
}

#[test]
fn slide_wastes_are_found_on_small_and_large_boards() {
    let mut small = new("slide?board=0,2,3/1,4,6/7,5,8");
    swipe(&mut small, "ullduruL");
    let points = review(&small);
    assert_eq!(kinds(&points), ["detour"]);
    assert_eq!(points[0].played.action, Action::Click(Cell::new(2, 1)));
    assert_eq!(after_better(&points[0]).status(), Status::Won);

    let mut large = new("slide?board=1,2,3,4,5/6,7,8,9,0/11,12,13,14,10/16,17,18,19,15");
    swipe(&mut large, "rrlluu");
    let points = review(&large);
    assert_eq!(kinds(&points), ["detour"]);
    assert_eq!(symbol_at(&after_better(&points[0]), Cell::new(0, 0)), '1');
    assert_eq!(points[0].better[0].action, Action::Click(Cell::new(4, 2)));
}

#[test]
fn a_snake_has_one_last_way_out_which_it_survives() {
    for twist in ["none", "portals", "rubble", "poison", "flip"] {
        let game = snake_run(&format!("snake?size=10x14&twist={twist}&seed=2"), 20);
        let points = review(&game);
        assert_eq!(kinds(&points), ["trapped"], "{twist}");
        assert_eq!(after_better(&points[0]).status(), Status::Playing);
    }
}

#[test]
fn a_snake_that_shut_itself_in_goes_back_to_before_the_trap() {
    let mut furthest_back = 0.0_f64;
    for seed in 0..8 {
        let mut game = new(&format!("snake?size=8x8&seed={seed}"));
        game.swipe(Direction::Right);
        // It makes for the apple by any step that does not crash at once.
        while game.status() == Status::Playing && game.measures().get("moves") < Some(600.0) {
            let tries = Direction::ALL.map(|way| after(&game.save(), [Action::Swipe(way)]));
            let rank = |next: &Game| {
                let text = next.text();
                let [head, apple] = ['O', '*'].map(|symbol| text.find(symbol).unwrap_or(0));
                let distance = (head % 9).abs_diff(apple % 9) + (head / 9).abs_diff(apple / 9);
                let is_hungry = next.measures().get("score") == game.measures().get("score");
                (next.status() == Status::Lost, is_hungry, distance)
            };
            game = tries.into_iter().min_by_key(rank).unwrap();
        }
        for point in review(&game) {
            assert_ne!(after_better(&point).status(), Status::Lost);
            let steps = |game: &Game| game.measures().get("moves").unwrap();
            furthest_back = furthest_back.max(steps(&game) - steps(&after(&point.before, [])));
        }
    }
    assert!(furthest_back > 2.0);
}

/// The puzzle of a game's gravest error, and how each single input is judged.
fn judgements(game: &Game, inputs: impl Fn(&Game) -> Vec<Vec<Action>>) -> Vec<Judgement> {
    let source = game.lessons(NO_LIMIT).unwrap().practice.unwrap();
    let before = Game::restore(&source.before).unwrap();
    let puzzle = before
        .practice_puzzle(source.cell, 0, NO_LIMIT)
        .unwrap()
        .unwrap();
    let start = Game::restore(&puzzle.save).unwrap();
    assert!(game.id().starts_with("snake") || start.text() != before.text());
    let judge = |answered: &Game| start.judge_answer(answered, NO_LIMIT).unwrap().judgement;
    let own = puzzle.answer.join(".") + ".\nend";
    let answered = Game::restore(&puzzle.save.replace("\nend", &own)).unwrap();
    assert_eq!(judge(&answered), Judgement::Right);
    let answers = inputs(&start).into_iter();
    answers
        .map(|actions| judge(&after(&puzzle.save, actions)))
        .collect()
}

fn count(judgements: &[Judgement], wanted: Judgement) -> usize {
    judgements.iter().filter(|&&found| found == wanted).count()
}

#[test]
fn practice_accepts_any_proved_dig_and_no_lucky_one() {
    let found = judgements(&wrong_chord(), |start| {
        let cells = (0..81).map(|place| Cell::new(place % 9, place / 9));
        let hidden = cells.filter(|&cell| symbol_at(start, cell) == 'H');
        hidden.map(|cell| vec![Action::Click(cell)]).collect()
    });
    assert!(count(&found, Judgement::Right) > 1);
    assert!(count(&found, Judgement::Wrong) > 0 && count(&found, Judgement::Guess) > 0);
}

#[test]
fn practice_accepts_any_push_that_keeps_the_level_solvable() {
    let mut game = new(YARD);
    swipe(&mut game, "rdruu");
    let found = judgements(&game, |_| {
        let from = |x, y, way| vec![Action::Click(Cell::new(x, y)), Action::Swipe(way)];
        vec![
            vec![Action::Swipe(Direction::Up)],
            vec![Action::Swipe(Direction::Down)],
            from(4, 1, Direction::Down),
            from(5, 2, Direction::Left),
            from(3, 2, Direction::Right),
        ]
    });
    use Judgement::{Open, Right, Wrong};
    assert_eq!(found, [Wrong, Open, Right, Right, Right]);
}

#[test]
fn practice_accepts_either_turn_away_from_a_wall() {
    let game = snake_run("snake?size=12x12&seed=1", 0);
    let ways = [Direction::Up, Direction::Down, Direction::Right];
    let found = judgements(&game, |_| ways.map(|way| vec![Action::Swipe(way)]).into());
    assert_eq!(
        found,
        [Judgement::Right, Judgement::Right, Judgement::Wrong]
    );
}

#[test]
fn slide_practice_stays_open_only_along_a_shortest_way() {
    for size in ["3x3", "4x4", "3x5"] {
        let mut game = new(&format!("slide?size={size}&seed=4"));
        for way in [Direction::ALL; 3].concat() {
            game.swipe(way);
        }
        while let Some(Action::Click(cell)) = game.hint(0.0).map(|hint| hint.action) {
            game.click(cell.x, cell.y).unwrap();
        }
        let found = judgements(&game, |start| {
            let ways = Direction::ALL
                .into_iter()
                .filter(|&way| start.clone().swipe(way));
            ways.map(|way| vec![Action::Swipe(way)]).collect()
        });
        assert!(count(&found, Judgement::Open) > 0 && count(&found, Judgement::Wrong) > 0);
    }
}

proptest! {
    #![proptest_config(support::seeded(48))]

    #[test]
    fn a_review_changes_nothing_and_its_inputs_can_be_given(id in ids(), inputs in inputs()) {
        let game = played(&id, &inputs);
        let save = game.save();
        for point in game.review(2000.0).unwrap() {
            after(&point.before, [point.played.action]);
            after_better(&point);
        }
        game.lessons(2000.0).unwrap();
        game.review(0.0).unwrap();
        prop_assert_eq!(game.save(), save);
    }
}
