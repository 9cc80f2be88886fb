//! Draws Eight's tiles, and turns clicks and keys into slides.

mod art;
mod hints;
mod readouts;
mod unlocking;

use glam::Vec2;
use serde_json::{Value, json};

use super::{
    hints::hint_solver::HintSolver,
    rules::{
        Action, Eight, Event, Interlude, Refusal,
        deal::{Deal, RunKind},
    },
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, Paint, PlayEventKind, Property, Rect, Sound},
        tasks::Task,
        timeline::{Gear, Tween},
        ui::{KeyName, icons::Icon},
    },
    games::eight::roles,
    play::{
        art::PieceStyle,
        celebration::perfection,
        effects,
        hud::{Hud, Readouts, Summary, TICKS_PER_TENTH},
        piece::{self, PieceState},
        spoken::{Speech, SpokenBoard},
        timekeeping::{Redraw, Timekeeping},
        tool::{OwnTool, Tool, ToolCost},
        tray::Tray,
        view::{
            AnimationQueue, BoardInput, Swipes, View, ViewContext, cell_at, centre_of, vector_of,
        },
    },
    rules::{Cell, Direction, Game, Phase, TICKS_PER_SECOND},
};

const RESTART_STAGE: Tool = Tool::Own(&OwnTool {
    message: "tool-restart-stage",
    icon: Icon::Restart,
    shortcut: KeyName::Character('R'),
    cost: Some(ToolCost::Progress),
});
const GIVE_UP: Tool = Tool::Own(&OwnTool {
    message: "tool-give-up",
    icon: Icon::Flag,
    shortcut: KeyName::Character('G'),
    cost: Some(ToolCost::Run),
});
const SKIP: Tool = Tool::Own(&OwnTool {
    message: "tool-skip",
    icon: Icon::Skip,
    shortcut: KeyName::Enter,
    cost: None,
});

fn tile_key(tile: u8) -> Key {
    Key::new("tile").at(tile.into())
}

fn tile_keys(game: &Eight) -> impl Iterator<Item = Key> + use<> {
    game.board().numbers().map(tile_key)
}

#[derive(Default)]
pub struct EightView {
    hovered: Option<Cell>,
    hint: Option<Direction>,
    solver: HintSolver,
    /// The positions of the attempt that is being reviewed.
    attempt: Task<Vec<Deal>>,
}

/// Returns the action for a click, if any. In free play a click can push a whole row or column.
fn click(cell: Cell, game: &Eight) -> Option<Action> {
    match game.board().push_from(cell)? {
        (way, 1) => Some(Action::Slide(way)),
        _ => (game.kind() == RunKind::Free).then_some(Action::Push(cell)),
    }
}

/// The tiles shrink away where they are, and spring up where they belong.
fn redeal(game: &Eight) -> Gear {
    let tile = |key| {
        let vanish = Tween::new(key, Property::Scale, Motion::Fade).to(0.0).stretched(0.4);
        let jump = Tween::new(key, Property::Position, Motion::Slide).stretched(0.0);
        Gear::sequence([vanish, jump, Tween::new(key, Property::Scale, Motion::Pop).stretched(0.8)])
    };
    Gear::cue(Sound::Deal).and(Gear::stagger(0.01, tile_keys(game).map(tile)))
}

impl View for EightView {
    type Game = Eight;
    const SWIPES: Swipes = Swipes::Step;
    fn tray(game: &Eight) -> Tray {
        Tray::plain(game.board().extent())
    }

    fn begin(&mut self, game: &Eight) -> Gear {
        Gear::stagger(0.014, tile_keys(game).map(effects::pop_in))
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Eight,
        animations: &mut AnimationQueue,
    ) -> Option<Action> {
        let board = game.board();
        match input {
            BoardInput::Move(point) => {
                let cell = cell_at(point);
                let is_new = self.hovered.replace(cell) != Some(cell);
                if is_new && game.phase() == Phase::Playing && click(cell, game).is_some() {
                    animations.cue(Sound::Focus);
                }
            }
            BoardInput::Cancel => self.hovered = None,
            _ if game.phase() != Phase::Playing => animations.hurry |= input.is_press(),
            // A held key must not spend moves that can run out.
            BoardInput::Arrow { way, repeat } if !repeat || !game.kind().is_shortest_only() => {
                self.hovered = None;
                return Some(Action::Slide(way));
            }
            BoardInput::Down(point) => {
                let cell = Some(cell_at(point))
                    .filter(|&cell| board.extent().contains(cell) && cell != board.blank())?;
                let action = click(cell, game);
                animations.cue(if action.is_some() { Sound::Select } else { Sound::Refuse });
                if action.is_none() {
                    animations.play(effects::shake(
                        tile_key(board.tiles()[board.extent().index(cell)]),
                        Vec2::X * 0.6,
                    ));
                }
                return action;
            }
            _ => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Eight) -> Gear {
        self.hint = None;
        self.solver.forget_question();
        let is_finale = events.contains(&Event::Finale) && game.stages() > 1;
        // A pushed row slides as one, with one sound.
        let pushed = events.iter().take_while(|event| matches!(event, Event::Moved { .. })).count();
        let gear = |event: &Event| match *event {
            Event::Moved { tile, from, to } => {
                let (key, travel) = (tile_key(tile), centre_of(to) - centre_of(from));
                Gear::report(PlayEventKind::Move.at(centre_of(to), 0.3, Paint::Tile))
                    .and(Tween::new(key, Property::Position, Motion::Slide))
                    .and(piece::carried(key, Vec2::ONE, travel, 1.0))
            }
            Event::Cleared if is_finale => Gear::cue(Sound::Finale)
                .and(unlocking::playing(game.board()))
                .and(perfection(Self::tray(game))),
            Event::Cleared => {
                unlocking::playing(game.board()).and(Gear::cue(Sound::Clear).after(0.8))
            }
            Event::Finale => Gear::NONE,
            Event::Failed => Gear::cue(Sound::Miss)
                .and(Gear::report(PlayEventKind::Loss.at(
                    Self::tray(game).centre(),
                    0.6,
                    Paint::Warning,
                )))
                .and(Gear::parallel(tile_keys(game).map(|key| effects::shake(key, Vec2::X * 0.5)))),
            Event::Dealt | Event::Reset => redeal(game),
            Event::Over => Gear::cue(Sound::Over),
        };
        let (slides, rest) = events.split_at(pushed);
        let sound = slides.last().and_then(|event| match *event {
            Event::Moved { to, .. } => {
                Some(Gear::cue(Sound::Move.in_column(to.col, game.board().extent().cols)))
            }
            _ => None,
        });
        Gear::parallel(slides.iter().map(gear).chain(sound))
            .then(Gear::sequence(rest.iter().map(gear)))
    }

    fn refuse(&mut self, action: Action, refusal: Refusal, game: &Eight) -> Gear {
        match (action, refusal) {
            (Action::Slide(way), Refusal::Blocked) => {
                let bump = tile_keys(game).map(|key| effects::shake(key, vector_of(way) * 0.3));
                let refusal =
                    PlayEventKind::Refusal.at(centre_of(game.board().blank()), 0.2, Paint::Warning);
                Gear::cue(Sound::Refuse).and(Gear::parallel(bump)).and(Gear::report(refusal))
            }
            _ => Gear::NONE,
        }
    }

    fn describe(&self, game: &Eight, _: &ViewContext) -> Vec<Node> {
        let board = game.board();
        let invited = self.hovered.filter(|&cell| click(cell, game).is_some());
        let line =
            invited.map(|cell| Rect::enclosing([cell, board.blank()].map(centre_of)).grown(0.5));
        let tile = |number| {
            let cell = board.cell_of(number);
            let invites = line.is_some_and(|line| line.contains(centre_of(cell)));
            let is_home = game.flowers().is_home(board, number);
            let home = (art::face(roles::HOME_STYLE, number, game), is_home);
            let is_marked = game.puzzle().is_some_and(|puzzle| puzzle.marked.contains(number));
            let stud = is_marked.then(|| Node::figure(tile_key(number).part("stud"), art::stud()));
            let state = if invites { PieceState::Hovered } else { PieceState::Resting };
            piece::piece(
                tile_key(number),
                Vec2::ONE,
                art::face(PieceStyle::TILE, number, game),
                Some(home),
                state,
            )
            .children(stud)
            .at(centre_of(cell))
        };
        let tiles = board.numbers().map(tile);
        tiles.chain(self.marks(board)).chain(unlocking::node(game)).collect()
    }

    /// It rises as the tiles come home, and on the ladder as the stages go by.
    fn intensity(&self, game: &Eight) -> f32 {
        let board = game.board();
        let tiles = board.numbers();
        let home = tiles.clone().filter(|&tile| game.flowers().is_home(board, tile)).count();
        let climbed = (game.stage() - 1) as f32 / game.stages().max(1) as f32;
        0.6 * (home as f32 / tiles.len() as f32).powi(2) + 0.4 * climbed
    }

    fn pieces(&self, game: &Eight) -> Vec<Key> {
        tile_keys(game).collect()
    }
}

impl Readouts for EightView {
    fn hud(&self, game: &Eight, words: &Localizer) -> Hud {
        if game.kind().is_shortest_only() {
            readouts::ladder(game, words)
        } else {
            readouts::leisure(game, self.hint.is_some(), &self.solver, words)
        }
    }

    fn summary(&self, game: &Eight, words: &Localizer) -> Summary {
        readouts::summary(game, words)
    }

    fn tools(game: &Eight) -> &'static [Tool] {
        use Tool::*;
        match game.kind() {
            _ if game.phase() == Phase::Solution => &[SKIP],
            RunKind::Puzzle => &[Undo, Redo, Hint, Coach, Restart, ShowSolution],
            RunKind::Practice => &[Undo, Redo, Hint, Coach, RESTART_STAGE, ShowSolution],
            RunKind::Free => &[Undo, Redo, Hint, Restart],
            _ if game.has_failed_here() => &[RESTART_STAGE, GIVE_UP, Review],
            _ => &[RESTART_STAGE, GIVE_UP],
        }
    }

    fn tool_action(tool: Tool) -> Option<Action> {
        match tool {
            RESTART_STAGE => Some(Action::RestartStage),
            GIVE_UP => Some(Action::GiveUp),
            SKIP => Some(Action::SkipSolution),
            _ => None,
        }
    }

    fn report(&self, game: &Eight) -> Value {
        json!({
            "board": game.board().tiles(),
            "stage": game.stage(),
            "par": (game.kind() != RunKind::Free).then(|| game.par()),
            "moves": game.moves(),
            "level": readouts::level(game).map(|level| level.number().to_string()),
            "flowers": Vec::from_iter(game.flowers().0.tiles()),
            "hint": self.hint,
            "solver": self.solver.work(),
            "solver_depth": self.solver.depth(),
        })
    }
}

impl Timekeeping for EightView {
    fn is_timed(_: &Eight) -> bool {
        true
    }

    fn redraw(&self, game: &Eight) -> Redraw {
        match game.interlude() {
            Some((Interlude::Cleared, left)) => Redraw::After(left),
            _ if !game.kind().is_shortest_only() => {
                Redraw::After(TICKS_PER_SECOND - game.clock() % TICKS_PER_SECOND)
            }
            _ => Redraw::After(TICKS_PER_TENTH - game.clock() % TICKS_PER_TENTH),
        }
    }
}

impl Speech for EightView {
    fn spoken(&self, game: &Eight, words: &Localizer) -> Option<SpokenBoard> {
        let (extent, tiles) = (game.board().extent(), game.board().tiles());
        let number = |cell| Some(tiles[extent.index(cell)]).filter(|&tile| tile > 0);
        let name = |tile: u8| match game.flowers().contains(tile) {
            true => words.get("eight-flower"),
            false => tile.to_string(),
        };
        Some(SpokenBoard::new(extent, &[], None, |cell| number(cell).map(name)))
    }
}
