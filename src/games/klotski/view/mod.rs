pub mod art;
mod drag;
mod selection;

use glam::{Vec2, vec2};
use serde_json::{Value, json};

use self::selection::Selection;
use super::{
    menu,
    rules::{
        Event, Klotski, Refusal,
        board::{Board, Move, Piece, Shape, TRAY, corners},
        campaign::{self, Entry},
        solver::{self, Distances, Metric},
    },
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Motion, Music, Node, Outline, Paint, Property, Sound, Transition},
        tasks::Task,
        timeline::{Gear, Tween},
        ui::{self, effects},
    },
    games::{catalog::Shelf, klotski::roles},
    play::{
        coach::JudgedMoves,
        hud::{self, Hud, Readout, Summary, Tool},
        piece::{self, PieceState},
        tray::Tray,
        view::{
            Advice, AnimationQueue, BOARD, BoardInput, Redraw, View, ViewContext, centre_of,
            effect_key,
        },
    },
    rules::{Cell, GameId, Setup, SetupError, TICKS_PER_SECOND},
};

const MARK: Transition = Transition { motion: Motion::Fade, offset: Vec2::ZERO, scale: 0.85 };

pub(super) fn piece_key(piece: usize) -> Key {
    Key::new("piece").at(piece)
}

#[derive(Default)]
pub struct KlotskiView {
    hand: Selection,
    hint: Option<Move>,
    /// The distance to the goal from everywhere, and from the start.
    guide: Task<(Distances, Option<u32>)>,
}

impl KlotskiView {
    fn par(&self) -> Option<u32> {
        self.guide.result()?.1
    }

    fn piece(&self, index: usize, board: &Board, words: &Localizer) -> Node {
        let Piece { shape, cell, .. } = board.pieces()[index];
        let state = match () {
            _ if self.hand.lifted() == Some(index) => PieceState::Lifted,
            _ if self.hand.hovered == Some(index) && self.hand.drag.is_none() => {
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
        match self.hand.drag.as_ref().filter(|drag| drag.piece == index && drag.has_moved) {
            Some(drag) => node.at(drag.position + art::centre_offset(shape)).glide(None),
            None => node.at(centre_of(cell) + art::centre_offset(shape)),
        }
    }

    /// The empty cells that the lifted piece could cover.
    fn destinations(&self, board: &Board) -> Vec<Node> {
        let Some(piece) = self.hand.lifted() else { return Vec::new() };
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

fn escape(board: &Board) -> Gear {
    let daughter =
        board.pieces().iter().position(|piece| piece.shape == Shape::Daughter).unwrap_or(0);
    let body = piece::body_key(piece_key(daughter));
    let out = Tween::new(body, Property::Nudge, Motion::Flourish).starting(0.0).gear();
    let fade = Tween::new(body, Property::Opacity, Motion::Flourish)
        .starting(1.0)
        .stretched(0.6)
        .gear()
        .after(0.3);
    let others = (0..board.pieces().len()).filter(|&piece| piece != daughter);
    let cheer = Gear::stagger(0.04, others.map(|piece| effects::hop(piece_key(piece)))).after(0.3);
    Gear::parallel([
        out,
        fade,
        cheer,
        effects::sparks(BOARD, effect_key(), vec2(1.5, 4.4), 1.6, 26).after(0.2),
    ])
}

impl View for KlotskiView {
    type Game = Klotski;
    const MUSIC: Music = roles::MUSIC;

    fn shelves() -> Vec<Shelf> {
        menu::shelves()
    }

    fn poster() -> Setup {
        Setup::new(GameId::Klotski, 0)
    }

    fn optimum(game: &Klotski) -> Result<Option<u32>, SetupError> {
        let solution = solver::solve(game.board(), Metric::Moves).ok_or(SetupError::Unsolvable)?;
        Ok(Some(solution.len() as u32))
    }

    fn tray(_: &Klotski) -> Tray {
        Tray { has_gate: true, ..Tray::plain(TRAY) }
    }

    fn begin(&mut self, game: &Klotski) -> Gear {
        let board = game.history().swap_remove(0);
        self.guide = Task::spawn(move || {
            let distances = Distances::new(&board);
            let par = distances.distance(&board);
            (distances, par)
        });
        Gear::stagger(0.012, self.pieces(game).into_iter().map(effects::pop_in))
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Klotski,
        animations: &mut AnimationQueue,
    ) -> Option<Move> {
        self.hand.input(input, game.board(), animations)
    }

    fn react(&mut self, events: &[Event], game: &Klotski) -> Gear {
        let board = game.board();
        let gear = |event: &Event| match event {
            Event::Moved { piece, path } => {
                let hand = &mut self.hand;
                // Undo can move a piece from under the hand.
                hand.selected.take_if(|&mut held| {
                    board.piece_at(hand.cursor.cell) != Some(held) || held != *piece
                });
                (self.hint, hand.drag, hand.hovered, hand.is_blocked) = (None, None, None, false);
                let offset = art::centre_offset(board.pieces()[*piece].shape);
                let mut slide = Tween::new(piece_key(*piece), Property::Position, Motion::Slide);
                if !std::mem::take(&mut hand.is_dropping) {
                    let stretch = ((path.len() - 1) as f32).powf(0.7);
                    slide = slide
                        .via(
                            corners(path)
                                .chain(path.last())
                                .map(|&cell| centre_of(cell) + offset)
                                .collect(),
                        )
                        .stretched(stretch);
                }
                Gear::cue(Sound::Move).and(slide)
            }
            Event::Won => {
                self.hand = Selection::default();
                Gear::cue(Sound::Win).and(escape(board))
            }
        };
        Gear::sequence(events.iter().map(gear))
    }

    fn refuse(&mut self, tried: Move, _: Refusal, game: &Klotski) -> Gear {
        let from = game.board().pieces().get(tried.piece).map_or(tried.to, |piece| piece.cell);
        let way = (centre_of(tried.to) - centre_of(from)).normalize_or(Vec2::X);
        Gear::cue(Sound::Refuse).and(effects::shake(piece_key(tried.piece), way))
    }

    fn describe(&self, game: &Klotski, context: &ViewContext) -> Vec<Node> {
        let board = game.board();
        let mut nodes = self.destinations(board);
        nodes
            .extend((0..board.pieces().len()).map(|index| self.piece(index, board, context.words)));
        nodes.extend(self.hint.and_then(|best| hint_arrow(best, board)));
        nodes.extend(self.hand.cursor.node().filter(|_| self.hand.selected.is_none()));
        nodes
    }

    fn hud(&self, game: &Klotski, words: &Localizer) -> Hud {
        let level = match (campaign_entry(game), game.level()) {
            (Some(entry), _) => words.count("campaign-level", entry.number as u32),
            (None, Some(level)) => words.get(&format!("level-{}", level.id)),
            (None, None) if game.is_ranked() => String::new(),
            (None, None) => words.get("own-board"),
        };
        let readouts = vec![
            Readout::text(words.get("hud-moves"), game.moves())
                .note(self.par().map(|par| words.count("best-possible", par))),
            Readout::text(words.get("hud-time"), hud::minutes_and_seconds(game.clock())),
        ];
        let tip = match () {
            _ if self.hand.is_blocked => "klotski-tip-blocked",
            _ if self.hint.is_some() => "tip-hint",
            _ if self.hand.selected.is_some() && self.hand.cursor.is_shown => "klotski-tip-carry",
            _ if self.hand.selected.is_some() => "klotski-tip-place",
            _ => "klotski-tip",
        };
        let tip = match campaign_entry(game).map(Entry::star_limits) {
            Some([three, two]) if tip == "klotski-tip" => {
                words.with("campaign-tip", [("three", three.into()), ("two", two.into())])
            }
            _ => words.get(tip),
        };
        Hud { is_tip_urgent: self.hand.is_blocked, ..Hud::new(level, readouts, tip) }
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

    fn pace(&self, game: &Klotski) -> Redraw {
        let is_running = game.clock() > 0 || game.moves() > 0;
        if is_running {
            Redraw::After(TICKS_PER_SECOND - game.clock() % TICKS_PER_SECOND)
        } else {
            Redraw::Never
        }
    }

    fn report(&self, game: &Klotski) -> Value {
        json!({
            "board": game.board().to_string(),
            "moves": game.moves(),
            "par": self.par(),
            "level": game.level().map(|level| level.id),
            "cursor": self.hand.cursor.cell,
            "selected": self.hand.lifted().map(|piece| game.board().pieces()[piece].letter),
            "hint": self.hint.map(|best| game.board().describe(&[best]).concat()),
        })
    }

    fn pieces(&self, game: &Klotski) -> Vec<Key> {
        (0..game.board().pieces().len()).map(piece_key).collect()
    }

    fn tools(_: &Klotski) -> &'static [Tool] {
        &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::Coach, Tool::Restart, Tool::ShowSolution]
    }

    fn poll_tasks(&mut self, wait: bool) -> bool {
        self.guide.poll(wait);
        self.guide.is_running()
    }

    fn lesson(&self, game: &Klotski) -> Option<JudgedMoves<Move>> {
        JudgedMoves::of(&game.review(&self.guide.result()?.0)?, |from, to| {
            let piece = from.pieces().iter().zip(to.pieces()).position(|(was, is)| was != is)?;
            Some(Move { piece, to: to.pieces()[piece].cell })
        })
    }

    fn advise(&mut self, game: &Klotski) -> Advice<Move> {
        match self.guide.result() {
            None if self.guide.is_running() => Advice::Searching,
            guide => guide
                .and_then(|(distances, _)| distances.hint(game))
                .map_or(Advice::Nothing, Advice::Best),
        }
    }

    fn hint(&mut self, best: Option<Move>, game: &Klotski) -> Gear {
        (self.hint, self.hand.selected, self.hand.is_blocked) = (best, None, false);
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
}
