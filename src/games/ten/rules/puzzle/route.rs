//! Finds a way to empty a shape of blank tiles, and digits for it. A board that is built so can
//! always be won. Generated puzzles depend on every random draw here.

use crate::{
    games::ten::rules::TARGET,
    rules::{Cell, Random},
};

fn touches(cell: Cell, others: impl IntoIterator<Item = Cell>) -> bool {
    others.into_iter().any(|other| other.direction_to(cell).is_some())
}

/// Whether each tile of a group touches another of it before any has fallen.
pub fn lies_ready(group: &[Cell]) -> bool {
    group.iter().all(|&cell| touches(cell, group.iter().copied()))
}

/// Picks `size` tiles that touch. Each column lists its tiles' starting cells, from the floor up.
fn any_group(columns: &[Vec<Cell>], size: usize, random: &mut Random) -> Option<Vec<Cell>> {
    let places = columns.iter().zip(0..).flat_map(|(column, col)| {
        column.iter().zip(0..).map(move |(&tile, up)| (Cell::new(up, col), tile))
    });
    let (mut free, mut group) = (Vec::from_iter(places), Vec::<(Cell, Cell)>::new());
    while group.len() < size {
        let fits =
            |it: &(Cell, Cell)| group.is_empty() || touches(it.0, group.iter().map(|it| it.0));
        let next = random.pick(&Vec::from_iter(free.iter().copied().filter(fits)))?;
        free.retain(|&other| other != next);
        group.push(next);
    }
    Some(group.into_iter().map(|(_, tile)| tile).collect())
}

/// Returns a way to empty the shape in `groups` moves, as the starting cells of each group. Groups
/// that only a fall brings together are preferred, since they make the order matter. Returns
/// `None` if this try strands some tiles.
pub fn route(
    heights: &[i8],
    rows: i8,
    groups: usize,
    random: &mut Random,
) -> Option<Vec<Vec<Cell>>> {
    let column = |(&height, col)| Vec::from_iter((1..=height).map(|up| Cell::new(rows - up, col)));
    let mut columns = Vec::from_iter(heights.iter().zip(0..).map(column));
    let mut sizes = vec![2; groups];
    for _ in 2 * groups..columns.concat().len() {
        sizes[random.below(groups as u32) as usize] += 1;
    }
    let take = |size| {
        let tries = (0..groups).filter_map(|_| any_group(&columns, size, random));
        let tiles = tries.min_by_key(|group| lies_ready(group)).filter(|_| size <= 4)?;
        columns.iter_mut().for_each(|column| column.retain(|tile| !tiles.contains(tile)));
        Some(tiles)
    };
    sizes.into_iter().map(take).collect()
}

/// Returns `count` random digits that add up to ten.
pub fn digits(count: usize, random: &mut Random) -> Vec<u8> {
    let mut cuts = Vec::from_iter(1..TARGET);
    random.shuffle(&mut cuts);
    cuts.truncate(count - 1);
    cuts.extend([0, TARGET]);
    cuts.sort_unstable();
    cuts.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
