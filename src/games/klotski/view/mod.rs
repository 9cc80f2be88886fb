//! Draws Klotski's tray, and turns drags, clicks and keys into moves.

pub mod art;
mod drag;
mod escape;
pub mod fixtures;
pub mod goals;
mod guide;
mod marks;
pub mod rails;
mod reactions;
mod readouts;
mod selection;
pub mod speech;

use std::path::Path;

use glam::Vec2;

use self::{art::Character, goals::Goal, guide::Guide, selection::Selection};
use super::rules::{
    Event, Klotski, Refusal,
    board::{Board, Move, corners},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    play::{
        celebration::perfection,
        coach::JudgedMoves,
        piece::{self, PieceState},
        solver::{Advice, Solver},
        timekeeping::{Redraw, Timekeeping},
        tray::Tray,
        view::{AnimationQueue, BoardInput, View, ViewContext, centre_of},
    },
    rules::{Cell, MedalTargets, Progress, TICKS_PER_SECOND},
};

pub(super) fn piece_key(piece: usize) -> Key {
    Key::new("piece").at(piece)
}

#[derive(Default)]
pub struct KlotskiView {
    selection: Selection,
    hint: Option<Move>,
    guide: Guide,
    /// The number of moves before the move that is being shown.
    last_count: u32,
}

impl KlotskiView {
    fn piece(&self, index: usize, character: Character, board: &Board, words: &Localizer) -> Node {
        let piece = board.pieces()[index];
        let state = match () {
            _ if self.selection.lifted() == Some(index) => PieceState::Lifted,
            _ if self.selection.hovered == Some(index) && self.selection.drag.is_none() => {
                PieceState::Hovered
            }
            _ => PieceState::Resting,
        };
        let cells = art::cells_of(piece.shape);
        let mut node = character.node(piece_key(index), state, words);
        if character.is_daughter {
            node = escape::daughter(node, board);
        }
        match self.selection.drag.as_ref().filter(|drag| drag.piece == index && drag.has_moved) {
            Some(drag) => node
                .at(drag.position + art::centre_offset(piece.shape))
                .glide(None)
                .swaying(piece::lean_of(cells)),
            None => node.at(art::middle_of(piece)),
        }
    }

    fn slide(&mut self, index: usize, path: &[Cell], board: &Board) -> Gear {
        let selection = &mut self.selection;
        // Undo can move another piece than the selected one, or take that piece from the cursor.
        selection.selected.take_if(|&mut held| {
            board.piece_at(selection.cursor.cell) != Some(held) || held != index
        });
        (self.hint, selection.drag, selection.hovered, selection.obstacle) =
            (None, None, None, None);
        let (piece, key) = (board.pieces()[index], piece_key(index));
        let mut slide = Tween::new(key, Property::Position, Motion::Slide);
        let mut carried = Gear::NONE;
        if !std::mem::take(&mut selection.is_dropping) {
            let stretch = ((path.len() - 1) as f32).powf(0.7);
            let centre = |&cell: &Cell| centre_of(cell) + art::centre_offset(piece.shape);
            slide = slide
                .via(corners(path).chain(path.last()).map(centre).collect())
                .stretched(stretch);
            let travel = centre_of(piece.cell) - centre_of(path[0]);
            carried = piece::carried(key, art::cells_of(piece.shape), travel, stretch);
        }
        let weight = 0.2 + 0.08 * piece.shape.size() as f32;
        let paint = Character::on(board, index).paint();
        let moved = PlayEventKind::Move.at(art::middle_of(piece), weight, paint);
        let knock = selection::sound_of(Sound::Move, piece, board);
        let has_arrived = board.goals().contains(&Move { piece: index, to: piece.cell });
        let arrival = (has_arrived && !board.is_won()).then(|| reactions::arrival(index, piece));
        let sliding = Gear::cue(knock).and(slide).and(carried).and(Gear::report(moved));
        Gear::sequence([sliding].into_iter().chain(arrival))
    }

    /// Whether the move just made was one too many for a medal.
    fn has_missed_a_medal(&self, game: &Klotski) -> bool {
        let targets =
            self.guide.optimum().filter(|_| game.is_ranked()).map(MedalTargets::from_optimum);
        let in_reach = |moves| targets?.earned_by(Progress::Moves(moves));
        !game.board().is_won() && in_reach(game.moves()) < in_reach(self.last_count)
    }
}

impl View for KlotskiView {
    type Game = Klotski;

    fn tray(game: &Klotski) -> Tray {
        fixtures::tray(game.board().floor(), game.board().daughter_at_goal())
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Klotski,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        self.selection.input(input, game.board(), animations)
    }

    fn has_pick(&self, _: &Klotski) -> bool {
        self.selection.lifted().is_some()
    }

    fn react(&mut self, events: &[Event], game: &Klotski) -> Gear {
        let board = game.board();
        let miss = self.has_missed_a_medal(game).then(|| Gear::cue(Sound::Miss));
        self.last_count = game.moves();
        let gear = |event: &Event| match event {
            Event::Moved { piece, path } => self.slide(*piece, path, board),
            Event::Won => {
                self.selection = Selection::default();
                let is_perfect = self.guide.optimum() == Some(game.moves());
                let praise = is_perfect.then(|| perfection(Self::tray(game)).in_background());
                Gear::cue(Sound::Win).and(escape::playing(board)).and(Gear::parallel(praise))
            }
        };
        Gear::sequence(events.iter().map(gear).chain(miss))
    }

    fn refuse(&mut self, tried: Move, _: Refusal, game: &Klotski) -> Gear {
        let from = game.board().pieces().get(tried.piece).map_or(tried.to, |piece| piece.cell);
        let way = (centre_of(tried.to) - centre_of(from)).normalize_or(Vec2::X);
        reactions::refusal(tried.piece, way, game.board())
    }

    fn describe(&self, game: &Klotski, context: &ViewContext) -> Vec<Node> {
        let board = game.board();
        let mut nodes = fixtures::walls(board.floor());
        let cast = Character::all_on(board);
        let goals = Goal::all(board.pieces(), &cast, &board.pieces_at_goals());
        nodes.extend(
            goals.iter().flat_map(|goal| goal.nodes(board.floor(), board.pieces(), context.words)),
        );
        nodes.extend(rails::tracks(board.floor(), board.pieces()));
        nodes.extend(
            self.selection.lifted().into_iter().flat_map(|it| marks::destinations(it, board)),
        );
        nodes.extend(
            cast.into_iter()
                .enumerate()
                .map(|(index, it)| self.piece(index, it, board, context.words)),
        );
        nodes.extend(escape::scenery(board));
        nodes.extend(self.hint.and_then(|best| marks::hint(best, board)));
        nodes.extend(self.selection.cursor.node().filter(|_| self.selection.selected.is_none()));
        nodes
    }

    /// It rises as the way out grows shorter.
    fn intensity(&self, game: &Klotski) -> f32 {
        let left = self.guide.distances().and_then(|it| it.distance(game.board()));
        let share = |(left, whole): (u32, u32)| left as f32 / whole.max(1) as f32;
        left.zip(self.guide.optimum()).map_or(0.0, |moves| 1.0 - share(moves))
    }

    fn pieces(&self, game: &Klotski) -> Vec<Key> {
        (0..game.board().pieces().len()).map(piece_key).collect()
    }
}

impl Timekeeping for KlotskiView {
    fn is_timed(_: &Klotski) -> bool {
        true
    }

    fn redraw(&self, game: &Klotski) -> Redraw {
        let is_running = game.clock() > 0 || game.moves() > 0;
        if is_running {
            Redraw::After(TICKS_PER_SECOND - game.clock() % TICKS_PER_SECOND)
        } else {
            Redraw::Never
        }
    }
}

impl Solver for KlotskiView {
    fn prepare(&mut self, game: &Klotski, _: &Path) {
        (self.guide, self.last_count) = (Guide::new(game.history().swap_remove(0)), game.moves());
    }

    fn advise(&mut self, game: &Klotski) -> Advice<Move> {
        self.guide.advise(game)
    }

    fn show_hint(&mut self, best: Option<Move>, game: &Klotski) -> Gear {
        (self.hint, self.selection.selected, self.selection.obstacle) = (best, None, None);
        let Some((best, path)) =
            best.and_then(|best| Some((best, game.board().path(best.piece, best.to)?)))
        else {
            return Gear::cue(Sound::Refuse);
        };
        let lean = (centre_of(path[1]) - centre_of(path[0])) * 0.1;
        let body = piece::body_key(piece_key(best.piece));
        Gear::cue(Sound::Hint)
            .and(Tween::new(body, Property::Nudge, Motion::Beckon).swing(lean, 2).stretched(0.7))
    }

    fn judge(&self, game: &Klotski) -> Option<JudgedMoves<Move>> {
        JudgedMoves::of(&game.review(self.guide.distances()?)?, |from, to| {
            let piece = from.pieces().iter().zip(to.pieces()).position(|(was, is)| was != is)?;
            Some(Move { piece, to: to.pieces()[piece].cell })
        })
    }
}
