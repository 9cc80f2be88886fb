//! Where a dragged piece can be: anywhere on the lanes between the places it can reach.

use std::collections::VecDeque;

use glam::Vec2;

use crate::{
    engine::scene::Rect,
    games::klotski::rules::board::Board,
    play::view::{cell_at, centre_of},
    rules::{Cell, Direction},
};

pub struct Drag {
    pub piece: usize,
    /// Where the piece's top-left cell is, in cells. It may lie between whole cells.
    pub position: Vec2,
    /// Whether the pointer has gone too far for the press to be a click.
    pub has_moved: bool,
    pressed_at: Vec2,
    /// The top-left cells that the piece can reach, starting with its own.
    places: Vec<Cell>,
}

impl Drag {
    pub fn new(piece: usize, pressed_at: Vec2, board: &Board) -> Self {
        let home = board.pieces()[piece].cell;
        let places = [vec![home], board.reachable(piece)].concat();
        Self { piece, position: centre_of(home), has_moved: false, pressed_at, places }
    }

    /// Moves the piece as near the pointer as it can go. Returns the route if it rounds a corner.
    pub fn follow(&mut self, pointer: Vec2) -> Option<Vec<Vec2>> {
        const CLICK_SLOP: f32 = 0.12;
        self.has_moved |= pointer.distance(self.pressed_at) > CLICK_SLOP;
        let (before, wanted) = (self.position, centre_of(self.places[0]) + self.pull(pointer));
        self.position = self.nearest(wanted);
        let is_free = |step: u8| {
            let point = before.lerp(self.position, f32::from(step) / 8.0);
            self.nearest(point).distance(point) < 0.02
        };
        (!(1..8).all(is_free)).then(|| self.route(before, self.position))
    }

    /// Returns how far the pointer has gone since the press, in cells.
    pub fn pull(&self, pointer: Vec2) -> Vec2 {
        pointer - self.pressed_at
    }

    pub fn nearest_place(&self) -> Cell {
        cell_at(self.position)
    }

    fn nearest(&self, wanted: Vec2) -> Vec2 {
        let spans = self.places.iter().flat_map(|&from| {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| (from, Cell::new(from.row + down, from.col + right)))
        });
        let is_open = |&(from, to): &(Cell, Cell)| {
            [to, Cell::new(from.row, to.col), Cell::new(to.row, from.col)]
                .iter()
                .all(|cell| self.places.contains(cell))
        };
        let lanes = spans
            .filter(is_open)
            .map(|(from, to)| Rect { min: centre_of(from), max: centre_of(to) });
        let candidates = lanes.map(|lane| wanted.clamp(lane.min, lane.max));
        candidates
            .min_by(|a, b| a.distance_squared(wanted).total_cmp(&b.distance_squared(wanted)))
            .unwrap_or(self.position)
    }

    /// Returns `from`, and then the whole cells on the shortest way to `to`.
    fn route(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let touches = |cell: Cell, point: Vec2| (centre_of(cell) - point).abs().max_element() < 1.0;
        let mut seen: Vec<Cell> =
            self.places.iter().copied().filter(|&cell| touches(cell, from)).collect();
        let mut routes: VecDeque<Vec<Cell>> = seen.iter().map(|&cell| vec![cell]).collect();
        while let Some(route) = routes.pop_front() {
            let last = route[route.len() - 1];
            if touches(last, to) {
                return [from].into_iter().chain(route.into_iter().map(centre_of)).collect();
            }
            for next in Direction::ALL.map(|way| last.step(way)) {
                if self.places.contains(&next) && !seen.contains(&next) {
                    seen.push(next);
                    routes.push_back([route.as_slice(), &[next]].concat());
                }
            }
        }
        vec![from]
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::rules::notation;

    /// G, at row 3, can go down and then right.
    fn drag_of_g() -> Drag {
        let board: Board = notation::read_one("ABBC/ABBC/DEEF/DGHF/I..J").unwrap();
        Drag::new(board.piece_at(Cell::new(3, 1)).unwrap(), vec2(1.0, 3.0), &board)
    }

    #[test]
    fn a_piece_tracks_the_pointer_along_its_lane_and_no_further() {
        let mut drag = drag_of_g();
        for (pointer, position) in [
            (vec2(1.1, 3.5), vec2(1.0, 3.5)),
            (vec2(-9.0, 30.0), vec2(1.0, 4.0)),
            (vec2(1.0, 0.0), vec2(1.0, 3.0)),
        ] {
            assert_eq!((drag.follow(pointer), drag.position), (None, position));
        }
    }

    #[test]
    fn a_cut_corner_is_taken_the_long_way() {
        let mut drag = drag_of_g();
        assert_eq!(
            drag.follow(vec2(1.75, 3.875)),
            Some(vec![vec2(1.0, 3.0), vec2(1.0, 3.0), vec2(1.0, 4.0)])
        );
        assert_eq!((drag.position, drag.nearest_place()), (vec2(1.75, 4.0), Cell::new(4, 2)));
    }
}
