pub mod art;
mod drag;
mod reactions;
mod selection;
pub mod speech;

use std::path::Path;

use glam::{Vec2, vec2};
use serde_json::{Value, json};

use self::selection::Selection;
use super::rules::{
    Event, Klotski, Refusal,
    board::{Board, Move, Piece, Shape, TRAY, corners},
    campaign::{self, Entry},
    solver::Distances,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{
            Figure, Key, Motion, Node, Outline, Paint, PlayEventKind, Property, Sound, Transition,
        },
        tasks::Task,
        timeline::{Gear, Tween},
        ui,
    },
    play::{
        celebration::perfection,
        coach::JudgedMoves,
        hud::{self, Hud, Readout, Readouts, Summary, Tool},
        piece::{self, PieceState},
        solver::{Advice, Solver},
        timekeeping::{Redraw, Timekeeping},
        tray::Tray,
        view::{AnimationQueue, BoardInput, View, ViewContext, centre_of},
    },
    rules::{Cell, TICKS_PER_SECOND},
};

const MARK: Transition = Transition { motion: Motion::Fade, offset: Vec2::ZERO, scale: 0.85 };

pub(super) fn piece_key(piece: usize) -> Key {
    Key::new("piece").at(piece)
}

#[derive(Default)]
pub struct KlotskiView {
    selection: Selection,
    hint: Option<Move>,
    /// The distance to the goal from everywhere, and from the start.
    distances: Task<(Distances, Option<u32>)>,
}

impl KlotskiView {
    fn par(&self) -> Option<u32> {
        self.distances.result()?.1
    }

    fn piece(&self, index: usize, board: &Board, words: &Localizer) -> Node {
        let Piece { shape, cell, .. } = board.pieces()[index];
        let state = match () {
            _ if self.selection.lifted() == Some(index) => PieceState::Lifted,
            _ if self.selection.hovered == Some(index) && self.selection.drag.is_none() => {
                PieceState::Hovered
            }
            _ => PieceState::Resting,
        };
        let mut node = piece::piece(
            piece_key(index),
            art::cells_of(shape),
            art::face_on(board, index, words),
            None,
            state,
        );
        if shape == Shape::Daughter && board.is_won() {
            node.children[0] = node.children[0].clone().nudged(vec2(0.0, 2.2)).opacity(0.0);
        }
        match self.selection.drag.as_ref().filter(|drag| drag.piece == index && drag.has_moved) {
            Some(drag) => node
                .at(drag.position + art::centre_offset(shape))
                .glide(None)
                .swaying(piece::lean_of(art::cells_of(shape))),
            None => node.at(centre_of(cell) + art::centre_offset(shape)),
        }
    }

    /// The empty cells that the lifted piece could cover.
    fn destinations(&self, board: &Board) -> Vec<Node> {
        let Some(piece) = self.selection.lifted() else { return Vec::new() };
        let places = board.reachable(piece);
        let covered: Vec<Cell> = places
            .iter()
            .flat_map(|&cell| Piece { cell, ..board.pieces()[piece] }.cells())
            .collect();
        let open =
            TRAY.cells().filter(|&cell| covered.contains(&cell) && board.piece_at(cell).is_none());
        let mark = |cell| {
            Node::figure(
                Key::new("destination").at(TRAY.index(cell)),
                ui::art::destination(Vec2::ONE),
            )
            .at(centre_of(cell))
        };
        open.map(|cell| mark(cell).transition(MARK).order(-1)).collect()
    }
}

fn campaign_entry(game: &Klotski) -> Option<&'static Entry> {
    campaign::entries().iter().find(|entry| Some(&entry.level) == game.level())
}

/// A ring round the piece, and an arrow along its path.
fn hint_arrow(best: Move, board: &Board) -> Option<Node> {
    let shape = board.pieces()[best.piece].shape;
    let mut points: Vec<Vec2> = board
        .path(best.piece, best.to)?
        .into_iter()
        .map(|cell| centre_of(cell) + art::centre_offset(shape))
        .collect();
    let (centre, last) = (points[0], points.len().checked_sub(1).filter(|&last| last > 0)?);
    let (first_way, way) = (points[1] - centre, points[last] - points[last - 1]);
    points[0] += first_way * (art::cells_of(shape) / 2.0 - 0.14);
    points[last] += way * (art::centre_offset(shape) + 0.15);
    let tip = points[last];
    let head =
        vec![tip - way * 0.17 + way.perp() * 0.17, tip, tip - way * 0.17 - way.perp() * 0.17];
    let lines = [Outline::Line(points), Outline::Line(head)];
    let layers = [
        lines.clone().map(|line| line.stroke(Paint::Well, 0.12)),
        lines.map(|line| line.stroke(Paint::Accent, 0.07)),
    ];
    let key = Key::new("hint");
    let ring =
        Node::figure(key.part("ring"), ui::art::selection_ring(art::cells_of(shape))).at(centre);
    Some(
        Node::figure(key, Figure::new(layers.concat()))
            .child(ring)
            .order(10)
            .transition(Transition::fade(Motion::Fade)),
    )
}

impl View for KlotskiView {
    type Game = Klotski;
    fn tray(_: &Klotski) -> Tray {
        Tray { has_gate: true, ..Tray::plain(TRAY) }
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Klotski,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        self.selection.input(input, game.board(), animations)
    }

    fn react(&mut self, events: &[Event], game: &Klotski) -> Gear {
        let board = game.board();
        let gear = |event: &Event| match event {
            Event::Moved { piece, path } => {
                let selection = &mut self.selection;
                // Undo can move a piece from under the hand.
                selection.selected.take_if(|&mut held| {
                    board.piece_at(selection.cursor.cell) != Some(held) || held != *piece
                });
                (self.hint, selection.drag, selection.hovered, selection.is_blocked) =
                    (None, None, None, false);
                let Piece { shape, cell, .. } = board.pieces()[*piece];
                let (offset, mut carried) = (art::centre_offset(shape), Gear::NONE);
                let mut slide = Tween::new(piece_key(*piece), Property::Position, Motion::Slide);
                if !std::mem::take(&mut selection.is_dropping) {
                    let stretch = ((path.len() - 1) as f32).powf(0.7);
                    slide = slide
                        .via(
                            corners(path)
                                .chain(path.last())
                                .map(|&cell| centre_of(cell) + offset)
                                .collect(),
                        )
                        .stretched(stretch);
                    let travel = centre_of(cell) - centre_of(path[0]);
                    carried =
                        piece::carried(piece_key(*piece), art::cells_of(shape), travel, stretch);
                }
                let weight = 0.2 + 0.08 * art::cells_of(shape).element_product();
                let moved = PlayEventKind::Move.at(
                    centre_of(cell) + offset,
                    weight,
                    art::paint_on(board, *piece),
                );
                Gear::cue(Sound::Move).and(slide).and(carried).and(Gear::report(moved))
            }
            Event::Won => {
                self.selection = Selection::default();
                let is_perfect = self.par() == Some(game.moves());
                // After the bow, which its rings would hide.
                let praise =
                    is_perfect.then(|| perfection(Self::tray(game)).after(0.4).in_background());
                Gear::cue(Sound::Win).and(reactions::escape(board)).and(Gear::parallel(praise))
            }
        };
        Gear::sequence(events.iter().map(gear))
    }

    fn refuse(&mut self, tried: Move, _: Refusal, game: &Klotski) -> Gear {
        let from = game.board().pieces().get(tried.piece).map_or(tried.to, |piece| piece.cell);
        let way = (centre_of(tried.to) - centre_of(from)).normalize_or(Vec2::X);
        reactions::refusal(tried.piece, way, game.board())
    }

    fn describe(&self, game: &Klotski, context: &ViewContext) -> Vec<Node> {
        let board = game.board();
        let mut nodes = self.destinations(board);
        nodes
            .extend((0..board.pieces().len()).map(|index| self.piece(index, board, context.words)));
        nodes.extend(self.hint.and_then(|best| hint_arrow(best, board)));
        nodes.extend(self.selection.cursor.node().filter(|_| self.selection.selected.is_none()));
        nodes
    }

    fn pieces(&self, game: &Klotski) -> Vec<Key> {
        (0..game.board().pieces().len()).map(piece_key).collect()
    }
}

impl Readouts for KlotskiView {
    fn hud(&self, game: &Klotski, words: &Localizer) -> Hud {
        let level = match (campaign_entry(game), game.level()) {
            (Some(entry), _) => words.count("campaign-level", entry.number as u32),
            (None, Some(level)) => words.get(&format!("level-{}", level.id)),
            (None, None) if game.is_ranked() => String::new(),
            (None, None) => words.get("own-board"),
        };
        let readouts = vec![
            Readout::count(words.get("hud-moves"), game.moves())
                .note(self.par().map(|par| words.count("best-possible", par))),
            Readout::clock(words.get("hud-time"), hud::minutes_and_seconds(game.clock())),
        ];
        let remark = match () {
            _ if self.selection.is_blocked => Some("klotski-tip-blocked"),
            _ if self.hint.is_some() => Some("tip-hint"),
            _ if self.selection.selected.is_none() => None,
            _ if self.selection.cursor.is_shown => Some("klotski-tip-carry"),
            _ => Some("klotski-tip-place"),
        };
        let tip = match (remark, campaign_entry(game).map(Entry::star_limits)) {
            (None, Some([three, two])) => {
                words.with("campaign-tip", [("three", three.into()), ("two", two.into())])
            }
            _ => words.get(remark.unwrap_or("klotski-tip")),
        };
        Hud { is_tip_urgent: self.selection.is_blocked, ..Hud::new(level, readouts, tip) }
    }

    fn summary(&self, game: &Klotski, words: &Localizer) -> Summary {
        let excess = self.par().map(|par| game.moves().saturating_sub(par));
        Summary {
            title: words.get("klotski-won"),
            figures: vec![
                (words.get("hud-moves"), game.moves().to_string()),
                (words.get("hud-time"), hud::minutes_and_seconds(game.clock())),
            ],
            remark: excess.map(|excess| words.count("result-excess", excess)),
            stars: campaign_entry(game).map(|entry| entry.stars(game.moves())),
        }
    }

    fn tools(_: &Klotski) -> &'static [Tool] {
        &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::Coach, Tool::Restart, Tool::ShowSolution]
    }

    fn report(&self, game: &Klotski) -> Value {
        json!({
            "board": game.board().to_string(),
            "moves": game.moves(),
            "par": self.par(),
            "level": game.level().map(|level| level.id),
            "cursor": self.selection.cursor.cell,
            "selected": self.selection.lifted().map(|piece| game.board().pieces()[piece].letter),
            "hint": self.hint.map(|best| game.board().describe(&[best]).concat()),
        })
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
        let board = game.history().swap_remove(0);
        self.distances = Task::spawn(move || {
            let distances = Distances::new(&board);
            let par = distances.distance(&board);
            (distances, par)
        });
    }

    fn poll_tasks(&mut self, wait: bool) -> bool {
        self.distances.poll(wait);
        self.distances.is_running()
    }

    fn advise(&mut self, game: &Klotski) -> Advice<Move> {
        match self.distances.result() {
            None if self.distances.is_running() => Advice::Searching,
            found => found
                .and_then(|(distances, _)| distances.hint(game))
                .map_or(Advice::Nothing, Advice::Best),
        }
    }

    fn show_hint(&mut self, best: Option<Move>, game: &Klotski) -> Gear {
        (self.hint, self.selection.selected, self.selection.is_blocked) = (best, None, false);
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
        JudgedMoves::of(&game.review(&self.distances.result()?.0)?, |from, to| {
            let piece = from.pieces().iter().zip(to.pieces()).position(|(was, is)| was != is)?;
            Some(Move { piece, to: to.pieces()[piece].cell })
        })
    }
}
