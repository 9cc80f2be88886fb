//! What the player's pointer and keys are doing to the tray.

use glam::Vec2;

use super::{art, drag::Drag, piece_key, rails, reactions};
use crate::{
    engine::{
        scene::{Cue, Motion, Property, Sound},
        timeline::Tween,
    },
    games::klotski::rules::board::{Board, Move, Piece},
    play::{
        cursor::Cursor,
        view::{AnimationQueue, BoardInput, cell_at, centre_of, vector_of},
    },
    rules::{Cell, Direction},
};

/// Why the piece that the player last tried did not move.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// The piece with this index has nowhere to go.
    NoRoom(usize),
    /// It was pushed across its rail.
    Rail,
}

#[derive(Default)]
pub struct Selection {
    pub cursor: Cursor,
    pub hovered: Option<usize>,
    pub selected: Option<usize>,
    pub drag: Option<Drag>,
    pub obstacle: Option<Obstacle>,
    /// Whether the move just asked for ends a drag, so that the piece is almost there.
    pub is_dropping: bool,
}

impl Selection {
    pub fn lifted(&self) -> Option<usize> {
        self.drag.as_ref().map(|drag| drag.piece).or(self.selected)
    }

    pub fn input(
        &mut self,
        input: BoardInput,
        board: &Board,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        match input {
            BoardInput::Down(point) => return self.press(point, board, animations),
            BoardInput::Up(point) => {
                self.follow(point, board, animations);
                return self.release(board, animations);
            }
            BoardInput::Move(point) => self.follow(point, board, animations),
            BoardInput::Cancel => (self.drag, self.hovered) = (None, None),
            BoardInput::Arrow { way, .. } if self.drag.is_none() => {
                return self.arrow(way, board, animations);
            }
            BoardInput::Activate if self.drag.is_none() => self.take_or_drop(board, animations),
            BoardInput::Erase if self.lifted().is_some() => {
                (self.selected, self.drag) = (None, None);
                animations.cue(Sound::Deselect);
            }
            _ => {}
        }
        None
    }

    fn press(
        &mut self,
        point: Vec2,
        board: &Board,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        let cell = cell_at(point);
        self.cursor.follow_pointer(cell, board.extent());
        (self.drag, self.obstacle) = (None, None);
        let Some(piece) = board.piece_at(cell) else {
            let piece = self.selected.take()?;
            let covers = |&to: &Cell| Piece { cell: to, ..board.pieces()[piece] }.covers(cell);
            let to = board.reachable(piece).into_iter().find(covers);
            if to.is_none() {
                animations.cue(if board.extent().contains(cell) {
                    Sound::Miss
                } else {
                    Sound::Deselect
                });
            }
            return Some(Move { piece, to: to? });
        };
        self.selected.take_if(|&mut selected| selected != piece);
        if self.can_move(piece, board, animations) {
            self.drag = Some(Drag::new(piece, point, board));
            animations.cue(sound_of(Sound::Select, board.pieces()[piece], board));
        }
        None
    }

    fn follow(&mut self, point: Vec2, board: &Board, animations: &mut AnimationQueue) {
        self.hovered = board.piece_at(cell_at(point));
        let Some(drag) = &mut self.drag else { return };
        let (before, route) = (drag.nearest_place(), drag.follow(point));
        let strays = |rail| drag.pull(point).perp_dot(rails::axis(rail)).abs() > 0.6;
        self.obstacle =
            board.pieces()[drag.piece].rail.is_some_and(strays).then_some(Obstacle::Rail);
        if drag.nearest_place() != before {
            let passing = Piece { cell: drag.nearest_place(), ..board.pieces()[drag.piece] };
            animations.play(reactions::attention(passing, 0.05));
            animations.cue(sound_of(Sound::Drag, passing, board));
        }
        if let Some(route) = route {
            let offsets: Vec<Vec2> =
                route.iter().map(|&point| point - drag.position).chain([Vec2::ZERO]).collect();
            let catch_up = Tween::new(piece_key(drag.piece), Property::Nudge, Motion::Slide);
            animations.play(catch_up.starting(offsets[0]).via(offsets).stretched(0.7));
        }
    }

    fn release(&mut self, board: &Board, animations: &mut AnimationQueue) -> Option<Move> {
        let drag = self.drag.take()?;
        let (piece, was_selected) = (drag.piece, self.selected.take().is_some());
        let to = match board.reachable(piece).as_slice() {
            _ if drag.has_moved => {
                Some(drag.nearest_place()).filter(|&to| to != board.pieces()[piece].cell)
            }
            &[only] => Some(only),
            _ => {
                self.selected = (!was_selected).then_some(piece);
                None
            }
        };
        if to.is_none() && self.selected.is_none() {
            animations.cue(Sound::Deselect);
        }
        self.is_dropping = drag.has_moved && to.is_some();
        Some(Move { piece, to: to? })
    }

    fn arrow(
        &mut self,
        way: Direction,
        board: &Board,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        (self.obstacle, self.hovered, self.cursor.is_shown) = (None, None, true);
        let Some(piece) = self.selected else {
            self.cursor.step(way, board.extent(), animations);
            return None;
        };
        let to = board.pieces()[piece].cell.step(way);
        self.obstacle = (!board.pieces()[piece].is_in_line_with(to)).then_some(Obstacle::Rail);
        if board.reachable(piece).contains(&to) {
            self.cursor.cell = cell_at(centre_of(self.cursor.cell) + vector_of(way));
        }
        Some(Move { piece, to })
    }

    fn take_or_drop(&mut self, board: &Board, animations: &mut AnimationQueue) {
        (self.obstacle, self.cursor.is_shown) = (None, true);
        match (self.selected.take(), board.piece_at(self.cursor.cell)) {
            (Some(_), _) => animations.cue(Sound::Deselect),
            (None, None) => animations.cue(Sound::Refuse),
            (None, Some(piece)) => {
                if self.can_move(piece, board, animations) {
                    self.selected = Some(piece);
                    animations.cue(Sound::Select);
                }
            }
        }
    }

    fn can_move(&mut self, piece: usize, board: &Board, animations: &mut AnimationQueue) -> bool {
        let is_blocked = board.reachable(piece).is_empty();
        self.obstacle = is_blocked.then_some(Obstacle::NoRoom(piece));
        animations.play(if is_blocked {
            reactions::refusal(
                piece,
                board.pieces()[piece].rail.map_or(Vec2::X, rails::axis),
                board,
            )
        } else {
            reactions::attention(board.pieces()[piece], 0.15)
        });
        !is_blocked
    }
}

/// Returns `sound` as the piece makes it: from its column, and lower if the piece is large.
pub fn sound_of(sound: Sound, piece: Piece, board: &Board) -> Cue {
    sound.in_column(art::middle_of(piece).x, board.extent().cols).sized(piece.shape.size())
}
