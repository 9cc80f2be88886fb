use glam::{Vec2, vec2};
use serde_json::{Value, json};

use super::rules::{Action, Event, Refusal, TARGET, TIME_LIMIT, TRAY, Ten, Tile, WARNING};
use crate::{
    games::{
        catalog::{Choice, Shelf},
        cursor::Cursor,
        hud::{self, Hud, Readout, Summary, TICKS_PER_TENTH, Tool},
        piece::{self, Poise},
        tray::Tray,
        view::{BOARD, BoardInput, Pace, Sight, Stage, View, cell_at, centre_of, effect_key},
    },
    locale::Words,
    model::{Cell, Game, GameId, Phase, Setup, TICKS_PER_SECOND},
    scene::{Key, Motion, Music, Node, Property, Sound, grouped_digits},
    timeline::{Gear, Tween},
    ui::{art::Finish, effects},
};

fn tile_key(tile: Tile) -> Key {
    Key::new("tile").at(tile.id as usize)
}

#[derive(Default)]
pub struct TenView {
    cursor: Cursor,
    hovered: Option<Cell>,
    /// A tip about what has just happened.
    remark: Option<&'static str>,
}

/// The tile that typing a digit means: the first free one or, failing that, one to put back.
fn typed(digit: u8, game: &Ten) -> Option<Tile> {
    let matching =
        TRAY.cells().filter_map(|cell| game.tile_at(cell)).filter(|tile| tile.value == digit);
    matching.min_by_key(|tile| game.picked().contains(tile))
}

fn deal(tiles: &[Tile]) -> Gear {
    let pop = |&tile: &Tile| {
        effects::pop_in(tile_key(tile)).after(f32::from(tile.cell.row + tile.cell.col) * 0.016)
    };
    Gear::parallel(tiles.iter().map(pop))
}

/// The tiles swell, then rush together and vanish.
fn vanish(tiles: &[Tile], points: u32) -> Gear {
    let middle = tiles.iter().map(|tile| centre_of(tile.cell)).sum::<Vec2>() / tiles.len() as f32;
    let leave = |tile: &Tile| {
        let (key, at) = (effect_key(), centre_of(tile.cell));
        let stand_in = Node::figure(key, Finish::PICKED.numbered(tile.value))
            .at(at - vec2(0.0, 0.06))
            .order(2);
        let swell = |property, to: f32| {
            Tween::new(key, property, Motion::Swell).to(to).stretched(0.4).gear()
        };
        let rush =
            |property, to: Vec2| Tween::new(key, property, Motion::Flourish).to(to).stretched(0.36);
        let going = [
            rush(Property::Position, at.lerp(middle, 0.8)),
            rush(Property::Scale, Vec2::splat(0.3)),
            rush(Property::Opacity, Vec2::ZERO),
        ];
        let gear = swell(Property::Scale, 1.12)
            .and(swell(Property::Shine, 0.3))
            .then(Gear::parallel(going));
        Gear::effect(BOARD, stand_in, gear).and(effects::sparks(BOARD, effect_key(), at, 0.8, 7))
    };
    let score = effects::floating_text(
        BOARD,
        effect_key(),
        middle.max(Vec2::Y * 0.4),
        &format!("+{points}"),
        0.5,
    );
    Gear::parallel(tiles.iter().map(leave)).and(score.after(0.18).aside())
}

fn drop_back(tiles: &[Tile]) -> Gear {
    let tile = |&tile: &Tile| {
        let key = tile_key(tile);
        let blush = Tween::new(key.part("overlay"), Property::Opacity, Motion::Shake)
            .starting(1.0)
            .stretched(1.3);
        effects::shake(key, Vec2::X).and(blush)
    };
    Gear::parallel(tiles.iter().map(tile))
}

fn rescue(tiles: &[Tile]) -> Gear {
    let fall = |&tile: &Tile| {
        let tween = |property, motion| Tween::new(tile_key(tile), property, motion);
        let fade = tween(Property::Opacity, Motion::Fade).starting(0.0);
        tween(Property::Nudge, Motion::Fall)
            .starting(vec2(0.0, -0.9))
            .gear()
            .and(fade)
            .and(Gear::cue(Sound::Land).after(0.2))
    };
    Gear::stagger(0.06, tiles.iter().map(fall)).after(0.1)
}

impl View for TenView {
    type Game = Ten;
    const MUSIC: Music = Music::Ten;

    fn shelves() -> Vec<Shelf> {
        vec![Shelf::new("shelf-modes", Choice::modes(GameId::Ten))]
    }

    fn poster() -> Setup {
        Setup::new(GameId::Ten, 3)
    }

    fn tray(_: &Ten) -> Tray {
        Tray::plain(TRAY)
    }

    fn is_racing(game: &Ten) -> bool {
        game.has_started()
    }

    fn begin(&mut self, _: &Ten, game: &Ten) -> Gear {
        deal(game.tiles())
    }

    fn input(&mut self, input: BoardInput, game: &Ten, stage: &mut Stage) -> Option<Action> {
        let tile = match input {
            BoardInput::Down(point) => {
                self.cursor.follow_pointer(cell_at(point), TRAY);
                game.tile_at(cell_at(point))
            }
            BoardInput::Activate => {
                self.cursor.is_shown = true;
                return Some(Action::Pick(self.cursor.cell));
            }
            BoardInput::Digit(digit) => {
                let tile = typed(digit, game);
                if tile.is_none() && game.phase() == Phase::Playing {
                    stage.cue(Sound::Refuse);
                }
                tile
            }
            BoardInput::Erase => game.picked().last().copied(),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, TRAY, stage);
                None
            }
            BoardInput::Move(point) | BoardInput::Up(point) => {
                self.hovered = Some(cell_at(point));
                None
            }
            BoardInput::Cancel => {
                self.hovered = None;
                None
            }
        };
        tile.map(|tile| Action::Pick(tile.cell))
    }

    fn react(&mut self, events: &[Event], game: &Ten) -> Gear {
        Gear::parallel(events.iter().map(|event| {
            match event {
                Event::Picked(_) => {
                    self.remark = None;
                    let picked = game.picked().len() as u8;
                    picked
                        .checked_sub(1)
                        .map_or(Gear::NONE, |rise| Gear::cue(Sound::Pick.raised(rise)))
                }
                Event::PutBack(_) => Gear::cue(Sound::Deselect),
                Event::Summed { tiles } => Gear::cue(Sound::Sum.raised(tiles.len() as u8 - 2))
                    .and(Gear::pulse(0.4))
                    .and(vanish(tiles, 1)),
                Event::Overshot { tiles } => {
                    self.remark = Some("ten-tip-over");
                    Gear::cue(Sound::Miss).and(drop_back(tiles))
                }
                Event::Rescued { tiles } => {
                    self.remark = Some("ten-tip-rescued");
                    rescue(tiles)
                }
                Event::Cleared => {
                    let confetti =
                        effects::confetti(BOARD, effect_key(), Self::tray(game).centre(), 2.8);
                    Gear::parallel([Gear::cue(Sound::Clear), Gear::pulse(1.0), confetti])
                        .after(0.25)
                }
                Event::Dealt => Gear::cue(Sound::Deal).and(deal(game.tiles())),
                Event::Warning { .. } => Gear::cue(Sound::Warn).and(Gear::pulse(0.3)),
                Event::Rewarded(_) | Event::ChainLapsed | Event::Drifted(_) => Gear::NONE,
                Event::Over => Gear::cue(Sound::Over),
            }
        }))
    }

    fn refuse(&mut self, _: Action, refusal: Refusal, _: &Ten) -> Gear {
        if refusal == Refusal::NoTile { Gear::cue(Sound::Refuse) } else { Gear::NONE }
    }

    fn describe(&self, game: &Ten, _: &Sight) -> Vec<Node> {
        let tile = |&tile: &Tile| {
            let is_picked = game.picked().iter().any(|picked| picked.id == tile.id);
            let poise = match () {
                _ if is_picked => Poise::Lifted,
                _ if self.hovered == Some(tile.cell) => Poise::Hovered,
                _ => Poise::Resting,
            };
            let picked_face = Some((Finish::PICKED.numbered(tile.value), is_picked));
            piece::piece(
                tile_key(tile),
                Vec2::ONE,
                Finish::TILE.numbered(tile.value),
                picked_face,
                poise,
            )
            .at(centre_of(tile.cell))
        };
        game.tiles().iter().map(tile).chain(self.cursor.node()).collect()
    }

    fn hud(&self, game: &Ten, words: &Words) -> Hud {
        let terms: Vec<String> = game.picked().iter().map(|tile| tile.value.to_string()).collect();
        let sum =
            if (1..=3).contains(&terms.len()) { terms.join(" + ") } else { game.sum().to_string() };
        let (left, missing) = (game.ticks_left(), u32::from(TARGET - game.sum()));
        let readouts = vec![
            Readout::text(words.get("hud-sum"), sum).note(words.count("ten-to-go", missing)),
            Readout::text(words.get("hud-time"), hud::countdown(left))
                .meter(left.next_multiple_of(TICKS_PER_TENTH), TIME_LIMIT)
                .alarming(left <= WARNING),
            Readout::score(words.get("hud-score"), game.score()),
        ];
        let tip =
            self.remark.unwrap_or(if game.has_started() { "ten-tip" } else { "ten-tip-start" });
        Hud {
            is_tip_urgent: self.remark.is_some(),
            banner: game
                .interlude()
                .map(|_| (words.get("stage-cleared"), words.get("ten-cleared-detail"))),
            ..Hud::new(words.count("stage", game.stage()), readouts, words.get(tip))
        }
    }

    fn summary(&self, game: &Ten, words: &Words) -> Summary {
        let figures = vec![
            (words.get("hud-score"), grouped_digits(game.score())),
            (words.get("hud-stage"), game.stage().to_string()),
        ];
        Summary { title: words.get("time-up"), figures, remark: None, stars: None }
    }

    fn pace(&self, game: &Ten) -> Pace {
        match game.interlude() {
            Some(left) => Pace::After(left),
            None if game.has_started() => {
                Pace::After((game.ticks_left() + TICKS_PER_TENTH - 1) % TICKS_PER_TENTH + 1)
            }
            None => Pace::Never,
        }
    }

    fn report(&self, game: &Ten) -> Value {
        let row = |row| {
            (0..TRAY.cols)
                .map(|col| game.tile_at(Cell::new(row, col)).map_or(0, |tile| tile.value))
                .collect::<Vec<_>>()
        };
        json!({
            "board": (0..TRAY.rows).map(row).collect::<Vec<_>>(),
            "picked": game.picked().iter().map(|tile| tile.cell).collect::<Vec<_>>(),
            "score": game.score(),
            "stage": game.stage(),
            "seconds_left": f64::from(game.ticks_left()) / f64::from(TICKS_PER_SECOND),
            "cursor": self.cursor.cell,
        })
    }

    fn pieces(&self, game: &Ten) -> Vec<Key> {
        game.tiles().iter().copied().map(tile_key).collect()
    }

    fn tools(_: &Ten) -> &'static [Tool] {
        &[Tool::Restart]
    }
}
