use glam::Vec2;
use serde_json::{Value, json};

use super::{
    board::Board,
    rules::{Action, Eight, Event, Interlude, Refusal},
};
use crate::{
    games::{
        catalog::{Choice, Shelf},
        hud::{self, Hud, Readout, Summary, TICKS_PER_TENTH, Tool},
        piece::{self, Poise},
        tray::Tray,
        view::{
            BOARD, BoardInput, Pace, Sight, Stage, View, cell_at, centre_of, effect_key, vector_of,
        },
    },
    locale::Words,
    model::{Cell, Game, GameId, Phase, Setup},
    scene::{Key, Motion, Music, Node, Property, Sound},
    timeline::{Gear, Tween},
    ui::{art::Finish, effects},
};

fn tile_key(tile: u8) -> Key {
    Key::new("tile").at(tile.into())
}

fn tile_keys(game: &Eight) -> impl Iterator<Item = Key> + use<> {
    (1..game.board().extent().area() as u8).map(tile_key)
}

#[derive(Default)]
pub struct EightView {
    hovered: Option<Cell>,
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

fn applause(game: &Eight) -> Gear {
    let sparks = effects::sparks(BOARD, effect_key(), EightView::tray(game).centre(), 1.9, 30);
    Gear::parallel([
        Gear::pulse(0.7),
        sparks,
        Gear::stagger(0.045, tile_keys(game).map(effects::hop)),
    ])
}

impl View for EightView {
    type Game = Eight;
    const MUSIC: Music = Music::Eight;

    fn shelves() -> Vec<Shelf> {
        vec![Shelf::new("shelf-modes", Choice::modes(GameId::Eight))]
    }

    fn poster() -> Setup {
        Setup { board: Some("123705846".into()), ..Setup::new(GameId::Eight, 0) }
    }

    fn tray(game: &Eight) -> Tray {
        Tray::plain(game.board().extent())
    }

    fn begin(&mut self, _: &Eight, game: &Eight) -> Gear {
        Gear::stagger(0.014, tile_keys(game).map(effects::pop_in))
    }

    fn input(&mut self, input: BoardInput, game: &Eight, stage: &mut Stage) -> Option<Action> {
        let board = game.board();
        match input {
            BoardInput::Move(point) => self.hovered = Some(cell_at(point)),
            BoardInput::Cancel => self.hovered = None,
            _ if game.phase() != Phase::Playing => {}
            // A held key must not spend moves.
            BoardInput::Arrow { way, repeat: false } => {
                self.hovered = None;
                return Some(Action::Slide(way));
            }
            BoardInput::Down(point) => {
                let cell = Some(cell_at(point))
                    .filter(|&cell| board.extent().contains(cell) && cell != board.blank())?;
                let way = cell.direction_to(board.blank());
                if way.is_none() {
                    stage.cue(Sound::Refuse);
                    stage.play(effects::shake(
                        tile_key(board.tiles()[board.extent().index(cell)]),
                        Vec2::X * 0.6,
                    ));
                }
                return way.map(Action::Slide);
            }
            _ => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Eight) -> Gear {
        let is_finale = events.contains(&Event::Finale);
        Gear::sequence(events.iter().map(|event| match *event {
            Event::Moved { tile, .. } => Gear::cue(Sound::Move).and(Tween::new(
                tile_key(tile),
                Property::Position,
                Motion::Slide,
            )),
            Event::Cleared => {
                Gear::cue(if is_finale { Sound::Finale } else { Sound::Clear }).and(applause(game))
            }
            Event::Finale => Gear::sequence([
                applause(game),
                effects::confetti(BOARD, effect_key(), EightView::tray(game).centre(), 2.4),
                applause(game),
            ]),
            Event::Failed => {
                Gear::cue(Sound::Miss).and(Gear::parallel(
                    tile_keys(game).map(|key| effects::shake(key, Vec2::X * 0.5)),
                ))
            }
            Event::Dealt | Event::Reset => redeal(game),
            Event::Over => Gear::cue(Sound::Over),
        }))
    }

    fn refuse(&mut self, action: Action, refusal: Refusal, game: &Eight) -> Gear {
        match (action, refusal) {
            (Action::Slide(way), Refusal::Blocked) => {
                let bump = tile_keys(game).map(|key| effects::shake(key, vector_of(way) * 0.3));
                Gear::cue(Sound::Refuse).and(Gear::parallel(bump))
            }
            _ => Gear::NONE,
        }
    }

    fn describe(&self, game: &Eight, _: &Sight) -> Vec<Node> {
        let board = game.board();
        let tile = |number| {
            let cell = board.cell_of(number);
            let invites = self.hovered == Some(cell) && cell.direction_to(board.blank()).is_some();
            let home = (
                Finish::HOME.numbered(number),
                cell == Board::goal(board.extent()).cell_of(number),
            );
            let poise = if invites { Poise::Hovered } else { Poise::Resting };
            piece::piece(
                tile_key(number),
                Vec2::ONE,
                Finish::TILE.numbered(number),
                Some(home),
                poise,
            )
            .at(centre_of(cell))
        };
        (1..board.extent().area() as u8).map(tile).collect()
    }

    fn hud(&self, game: &Eight, words: &Words) -> Hud {
        let left = game.par() - game.moves();
        let readouts = vec![
            Readout::text(words.get("hud-moves-left"), left)
                .note(words.count("out-of", game.par()))
                .meter(left, game.par()),
            Readout::text(words.get("hud-total-time"), hud::stopwatch(game.clock())),
        ];
        let subtitle =
            words.with("stage-of", [("n", game.stage().into()), ("all", game.stages().into())]);
        let tip = if game.phase() == Phase::Solution { "tip-solution" } else { "eight-tip" };
        let banner = game.interlude().map(|(interlude, _)| match interlude {
            Interlude::Cleared => {
                (words.get("stage-cleared"), words.count("eight-cleared-detail", game.par()))
            }
            Interlude::Failed => (words.get("eight-failed"), words.get("eight-failed-detail")),
        });
        Hud { banner, ..Hud::new(subtitle, readouts, words.get(tip)) }
    }

    fn summary(&self, game: &Eight, words: &Words) -> Summary {
        let is_won = game.phase() == Phase::Won;
        let cleared = game.stage() - u32::from(!is_won);
        Summary {
            title: words.get(if is_won { "eight-won" } else { "run-over" }),
            figures: vec![
                (words.get("hud-stages"), format!("{cleared} / {}", game.stages())),
                (words.get("hud-total-time"), hud::stopwatch(game.clock())),
            ],
            remark: None,
            stars: None,
        }
    }

    fn pace(&self, game: &Eight) -> Pace {
        match game.interlude() {
            Some((Interlude::Cleared, left)) => Pace::After(left),
            _ => Pace::After(TICKS_PER_TENTH - game.clock() % TICKS_PER_TENTH),
        }
    }

    fn report(&self, game: &Eight) -> Value {
        json!({ "board": game.board().tiles(), "stage": game.stage(), "par": game.par(), "moves": game.moves() })
    }

    fn pieces(&self, game: &Eight) -> Vec<Key> {
        tile_keys(game).collect()
    }

    fn tools(game: &Eight) -> &'static [Tool] {
        if game.phase() == Phase::Solution {
            &[Tool::Skip]
        } else {
            &[Tool::RestartStage, Tool::GiveUp]
        }
    }

    fn tool_action(tool: Tool) -> Option<Action> {
        match tool {
            Tool::RestartStage => Some(Action::RestartStage),
            Tool::GiveUp => Some(Action::GiveUp),
            Tool::Skip => Some(Action::SkipSolution),
            _ => None,
        }
    }
}
