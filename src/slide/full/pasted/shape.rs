//! The rectangle that pasted words are meant to make. Nothing here guesses between two.

use std::collections::BTreeSet;

use super::cells::{Row, Word};
use crate::error::{Details, Error, ErrorKind, Result};
use crate::slide::board::{LONGEST_SIDE, SHORTEST_SIDE};
use crate::slide::notation::wrong_size;

/// Takes off a first line such as `3`, `3 3` or `4x2`, if the rest has that many cells.
pub fn drop_stated_size(rows: &mut Vec<Row>) {
    let Some((first, others)) = rows.split_first() else {
        return;
    };
    let Some(area) = stated_area(first) else {
        return;
    };
    let words = others.iter().flat_map(|row| &row.words);
    let signs: usize = words.clone().map(|word| word.text.chars().count()).sum();
    let count = words.count();
    // The gap may be left blank, and digits may be run together.
    let has_blank = count + 1 == area && first.words.len() == 1 && others.len() < count;
    let is_run_together = signs == area && 2 * count <= area;
    // On a board two wide, `2 3` may be a row of tiles. Then they do not come again below.
    let comes_again = |word: &Word| {
        others
            .iter()
            .flat_map(|row| &row.words)
            .any(|other| other.text == word.text)
    };
    let is_tiles = first
        .words
        .iter()
        .all(|word| word.is_number() && !comes_again(word));
    if ((count == area || has_blank) && !is_tiles) || is_run_together {
        rows.remove(0);
    }
}

fn stated_area(first: &Row) -> Option<usize> {
    let words = first.words.iter().map(|word| word.text.as_str());
    let text = words.collect::<Vec<_>>().join(" ");
    let sides = text
        .split([' ', 'x', 'X', '×', '*'])
        .filter(|side| !side.is_empty());
    let sides: Vec<u8> = sides.map(|side| side.parse().ok()).collect::<Option<_>>()?;
    match sides[..] {
        [side] => Some(usize::from(side).pow(2)),
        [one, other] => Some(usize::from(one) * usize::from(other)),
        _ => None,
    }
}

/// `123405786`, `123 405 786` or `123456789ABCDEF0`: one character to a tile.
pub fn part_digits(rows: &mut Vec<Row>) {
    const MOST_TILES: usize = 16;
    let words: Vec<&Word> = rows.iter().flat_map(|row| &row.words).collect();
    let signs: Vec<char> = words.iter().flat_map(|word| word.text.chars()).collect();
    let is_one_to_a_row = rows.len() == 1 || rows.len() == words.len();
    let is_run_together = words.iter().all(|word| word.text.chars().count() > 1);
    // Only `01 02 03 00` has two digits to a tile, and it repeats one four times over.
    let repeats = signs.len() - signs.iter().collect::<BTreeSet<_>>().len();
    if !is_one_to_a_row || !is_run_together || repeats > 1 || signs.len() > MOST_TILES {
        return;
    }
    let radix = if signs.len() > 10 { 17 } else { 10 };
    let tile = |(column, sign): (usize, char)| Word {
        text: sign
            .to_digit(radix)
            .map_or(sign.into(), |number| number.to_string()),
        columns: column..column + 1,
    };
    let row = |word: &&Word| Row {
        words: word.text.chars().enumerate().map(tile).collect(),
        length: word.columns.len(),
    };
    *rows = words.iter().map(row).collect();
}

/// Where one row lacks a word, and the columns show which, puts an empty word there.
pub fn find_blank_gap(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.words.len()).max().unwrap_or(0);
    let (full, short): (Vec<_>, Vec<_>) =
        (0..rows.len()).partition(|&y| rows[y].words.len() == width);
    let &[y] = short.as_slice() else { return };
    let column_of = |x: usize| {
        let spans = full.iter().map(|&y| &rows[y].words[x].columns);
        let start = spans.clone().map(|span| span.start).min().unwrap_or(0);
        start..spans.map(|span| span.end).max().unwrap_or(0)
    };
    let columns: Vec<_> = (0..width).map(column_of).collect();
    let is_aligned = columns.windows(2).all(|pair| pair[0].end < pair[1].start);
    if !is_aligned || rows[y].words.len() + 1 != width {
        return;
    }
    let fits = |&gap: &usize| {
        let others = columns.iter().enumerate().filter(|&(x, _)| x != gap);
        others.zip(&rows[y].words).all(|((_, column), word)| {
            word.columns.start < column.end && column.start < word.columns.end
        })
    };
    let Some(gap) = (0..width).find(fits) else {
        return;
    };
    // A row that only ends early may have been squeezed or trimmed, wherever its gap was.
    let has_wide_spaces = |&y: &usize| {
        let mut pairs = rows[y].words.windows(2);
        pairs.any(|pair| pair[1].columns.start > pair[0].columns.end + 1)
    };
    let may_be_trimmed = y == 0 && rows[y].words.iter().any(|word| word.columns.start == 0);
    let is_shown = gap + 1 < width
        || rows[y].length >= columns[gap].end
        || (full.iter().any(has_wide_spaces) && !may_be_trimmed);
    if is_shown {
        let columns = columns[gap].clone();
        rows[y].words.insert(
            gap,
            Word {
                text: String::new(),
                columns,
            },
        );
    }
}

/// A single row or column is a square board, row by row.
pub fn fold_list(rows: Vec<Row>) -> Result<Vec<Vec<Word>>> {
    let is_list = rows.len() == 1 || rows.iter().all(|row| row.words.len() == 1);
    let rows = rows.into_iter().map(|row| row.words);
    if !is_list {
        return Ok(rows.collect());
    }
    let list: Vec<Word> = rows.flatten().collect();
    let (count, side) = (list.len(), list.len().isqrt());
    if side * side == count {
        return Ok(list.chunks(side.max(1)).map(<[Word]>::to_vec).collect());
    }
    let fits = |width: &usize| {
        count % width == 0 && (SHORTEST_SIDE..=LONGEST_SIDE).contains(&(count / width))
    };
    let Some(width) = (SHORTEST_SIDE..=LONGEST_SIDE).find(fits) else {
        return Err(wrong_size());
    };
    let height = count / width;
    let message = format!(
        "{count} numbers in a line could be {width}x{height} or {height}x{width}: put each row on its own line"
    );
    Err(Error::new(ErrorKind::SlideShape, message).with(Details {
        found: Some(count),
        ..Details::default()
    }))
}
