//! Shares a budget out between the tables, the beams and the proof.

use web_time::Instant;

use super::beam::Beam;
use super::database_cache::with_database;
use super::guide::Guide;
use super::lines::{ALL_LINES, finish_lines};
use super::pattern_database::PatternDatabase;
use super::proof::{Proof, Round};
use super::walk::Walk;
use crate::budget::Budget;
use crate::slide::board::Board;
use crate::slide::links::Links;
use crate::slide::route::Route;

/// A board this small is proved in about a millisecond, so its budget does not matter.
const TINY_AREA: usize = 9;
/// Rounds of the proof this cheap are always run. They settle easy boards, and show how
/// fast the rounds grow on hard ones.
const CHEAP_VISITS: f64 = 4_000.0;
/// Faster than the proof ever runs, so that none is given up that could end in time.
const VISITS_PER_MS: f64 = 80_000.0;
/// Even with no limit on time, a proof that would take hours is not tried.
const MOST_VISITS: f64 = 3e10;
/// Beyond this, groups are too small to tell a beam anything.
const LARGEST_GUIDED_AREA: usize = 25;
const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 6;

/// The board must be solvable. There is always a route, however short the time.
pub fn find_route(board: &Board, budget: Budget) -> Route {
    // The rest is for finishing a beam that the clock cuts short.
    const SHARE_FOR_SEARCH: f64 = 0.94;
    let budget = budget.share(SHARE_FOR_SEARCH);
    let links = &Links::new(board.size());
    let mut walk = Walk::starting_at(board);
    finish_lines(&mut walk, links, ALL_LINES);
    let best = Route {
        ways: walk.ways,
        is_proved: false,
    };
    let mut search = Search {
        board,
        links,
        budget,
        best,
    };
    if board.size().area() <= TINY_AREA {
        search.exhaust();
    } else {
        search.run();
    }
    search.best
}

struct Search<'a> {
    board: &'a Board,
    links: &'a Links,
    budget: Budget,
    best: Route,
}

impl<'a> Search<'a> {
    /// Runs the proof until it finds a route, however long that takes.
    fn exhaust(&mut self) {
        self.budget = Budget::of_ms(f64::INFINITY);
        with_database(self.board.size(), self.budget, |database| {
            let Some(database) = database else { return };
            let mut proof = self.proof(database);
            while proof.next_round(MOST_VISITS) != Round::Found {}
            self.best = Route {
                ways: proof.route(),
                is_proved: true,
            };
        });
    }

    fn run(&mut self) {
        const SHARE_FOR_TABLES: f64 = 0.75;
        let size = self.board.size();
        let single_tiles = PatternDatabase::of_single_tiles(size);
        self.prove(&mut self.proof(&single_tiles), 0.0);
        if self.is_over() {
            return;
        }
        with_database(size, self.budget.share(SHARE_FOR_TABLES), |database| {
            let mut proof = self.proof(database.unwrap_or(&single_tiles));
            let guiding = database.filter(|_| size.area() <= LARGEST_GUIDED_AREA);
            self.improve(&Guide::new(size, guiding), &mut proof);
        });
    }

    fn is_over(&self) -> bool {
        self.best.is_proved || self.budget.is_spent()
    }

    fn proof<'b>(&self, database: &'b PatternDatabase) -> Proof<'b>
    where
        'a: 'b,
    {
        Proof::new(self.board, database, self.links, self.budget)
    }

    /// Gives beams and the proof turns, each longer than the last.
    fn improve(&mut self, guide: &Guide, proof: &mut Proof) {
        // The proof gets the larger share, since the beam is often right already.
        const VISITS_PER_BEAM_NODE: f64 = 100.0;
        let mut next_width = Some(FIRST_WIDTH);
        let mut last_width = FIRST_WIDTH;
        while let Some(width) = next_width.filter(|_| !self.is_over()) {
            last_width = width;
            let started = Instant::now();
            self.sweep(guide, width, 0);
            let took_ms = started.elapsed().as_secs_f64() * 1000.0;
            let nodes = width * self.best.ways.len();
            self.prove(proof, nodes as f64 * VISITS_PER_BEAM_NODE);
            next_width = self.width_after(width, took_ms);
        }
        self.prove(proof, f64::INFINITY);
        self.polish(guide, last_width);
    }

    /// Spends what time is left on the route's end, where a fresh beam has fewer boards to choose from.
    fn polish(&mut self, guide: &Guide, width: usize) {
        for tenths_kept in [5, 3] {
            if !self.is_over() {
                self.sweep(guide, width / 2, self.best.ways.len() * tenths_kept / 10);
            }
        }
    }

    /// The next beam's width, unless time or memory allows none that is much wider.
    fn width_after(&self, width: usize, took_ms: f64) -> Option<usize> {
        const BYTES_FOR_BEAM: usize = 20 << 20;
        const SHARE_FOR_BEAM: f64 = 0.8;
        // A browser's clock may be this coarse.
        const LEAST_MS: f64 = 0.1;
        // Two layers of boards, the trail, and the candidates.
        let bytes_per_unit = 4 * self.board.size().area() + self.best.ways.len() + 128;
        let speed = width as f64 / took_ms.max(LEAST_MS);
        let in_time = (speed * self.budget.left_ms() * SHARE_FOR_BEAM) as usize;
        let widest = in_time.min(BYTES_FOR_BEAM / bytes_per_unit);
        // A step that would leave time for no wider one after it is skipped.
        let is_last = widest < 3 * WIDENING * width;
        let next = if is_last { widest } else { WIDENING * width };
        (next > width + width / 4).then_some(next)
    }

    /// Keeps so many moves of the best route, and follows a beam from there to the end. Each
    /// time it gets stuck, one more line is solved for it.
    fn sweep(&mut self, guide: &Guide, width: usize, kept: usize) {
        let links = self.links;
        let mut walk = Walk::starting_at(self.board);
        walk.extend(&self.best.ways[..kept]);
        let mut lines = 0;
        while !walk.board.is_solved() {
            let Some(longest) = self.best.ways.len().checked_sub(walk.ways.len() + 1) else {
                return;
            };
            let beam = Beam {
                board: &walk.board,
                links,
                guide,
                width,
            };
            walk.extend(&beam.run(longest, self.budget));
            lines = if self.budget.is_spent() {
                ALL_LINES
            } else {
                lines + 1
            };
            finish_lines(&mut walk, links, lines);
        }
        if walk.ways.len() < self.best.ways.len() {
            self.best.ways = walk.ways;
        }
    }

    /// Runs rounds of the proof while each costs at most `allowance` visits and the whole
    /// of it could end in time.
    fn prove(&mut self, proof: &mut Proof, allowance: f64) {
        while !self.best.is_proved && proof.least_moves() < self.best.ways.len() {
            let affordable = (self.budget.left_ms() * VISITS_PER_MS).min(MOST_VISITS);
            let could_end = proof.cost_to_reach(self.best.ways.len()) <= affordable;
            let most_visits = match proof.next_cost() {
                cost if cost <= allowance && could_end => MOST_VISITS.min(8.0 * allowance),
                cost if cost <= CHEAP_VISITS => 4.0 * CHEAP_VISITS,
                _ => return,
            };
            match proof.next_round(most_visits) {
                Round::Nothing => {}
                Round::Found => self.best.ways = proof.route(),
                Round::CutShort => return,
            }
        }
        self.best.is_proved = true;
    }
}
