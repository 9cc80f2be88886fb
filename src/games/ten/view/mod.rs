mod reactions;

use std::sync::LazyLock;

use glam::Vec2;
use serde_json::{Value, json};
use strum::IntoStaticStr;

use super::rules::{
    Action, Event, Mode, Refusal, TARGET, TIME_LIMIT, TRAY, Ten, Tile, WARNING,
    rush::{self, CHAIN_WINDOW, FULL_CLOCK},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Node, Sound, grouped_digits},
        timeline::Gear,
        ui::art::PieceStyle,
    },
    games::ten::roles,
    play::{
        cursor::Cursor,
        hud::{self, Gauge, Hud, Readout, Readouts, Summary, TICKS_PER_TENTH},
        piece::{self, PieceState},
        solver::Solver,
        spoken::{Speech, SpokenBoard},
        timekeeping::{Redraw, Timekeeping, until_next},
        tray::Tray,
        view::{AnimationQueue, BoardInput, View, ViewContext, cell_at, centre_of},
    },
    rules::{Cell, Game, Phase, TICKS_PER_SECOND, Ticks},
};

/// The ticks left in the interlude when its banner comes: the last group is seen to go first.
const BANNER: Ticks = 90;

/// Each digit's face, at rest and picked.
static FACES: LazyLock<[[Figure; 2]; TARGET as usize]> = LazyLock::new(|| {
    std::array::from_fn(|value| {
        [PieceStyle::TILE, roles::PICKED_STYLE].map(|it| it.numbered(value as u8))
    })
});

pub(super) fn tile_key(tile: Tile) -> Key {
    Key::new("tile").at(tile.id as usize)
}

#[derive(Default)]
pub struct TenView {
    cursor: Cursor,
    hovered: Option<Cell>,
    remark: Option<Remark>,
}

/// What has just happened, which the tip is then about.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "ten-tip-")]
enum Remark {
    Over,
    Rescued,
}

/// The tile that typing a digit means: the first free one or, failing that, one to put back.
fn typed(digit: u8, game: &Ten) -> Option<Tile> {
    let matching =
        TRAY.cells().filter_map(|cell| game.tile_at(cell)).filter(|tile| tile.value == digit);
    matching.min_by_key(|tile| game.picked().contains(tile))
}

fn readouts(game: &Ten, words: &Localizer) -> Vec<Readout> {
    let terms: Vec<String> = game.picked().iter().map(|tile| tile.value.to_string()).collect();
    let sum = if (1..=3).contains(&terms.len()) { terms.join("+") } else { game.sum().to_string() };
    let sum = Readout::text(words.get("hud-sum"), sum)
        .note(words.count("ten-to-go", (TARGET - game.sum()).into()))
        .gauge(Gauge::Beads {
            terms: game.picked().iter().map(|tile| tile.value.into()).collect(),
            of: TARGET.into(),
        });
    let (left, chain, is_rush) = (game.ticks_left(), game.chain(), game.mode() == Mode::Rush);
    let time = game.has_clock().then(|| {
        Readout::text(words.get("hud-time"), hud::countdown(left))
            .incense(
                left.next_multiple_of(TICKS_PER_TENTH),
                if is_rush { FULL_CLOCK } else { TIME_LIMIT },
            )
            .alarming(left <= WARNING)
    });
    let chain = is_rush.then(|| {
        Readout::text(words.get("hud-chain"), format!("×{}", chain.length.max(1)))
            .meter(chain.ticks_left.next_multiple_of(TICKS_PER_TENTH), CHAIN_WINDOW)
    });
    let score = Readout::score(words.get("hud-score"), game.score());
    [Some(sum), time, Some(score), chain].into_iter().flatten().collect()
}

impl View for TenView {
    type Game = Ten;
    fn tray(_: &Ten) -> Tray {
        Tray::plain(TRAY)
    }

    fn begin(&mut self, game: &Ten) -> Gear {
        reactions::deal(game.tiles())
    }

    fn input(
        &mut self,
        input: BoardInput,
        game: &Ten,
        animations: &mut AnimationQueue,
    ) -> Option<Action> {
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
                    animations.cue(Sound::Refuse);
                }
                tile
            }
            BoardInput::Erase => game.picked().last().copied(),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, TRAY, animations);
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
        let mut reward = None;
        for event in events {
            match *event {
                Event::Picked(_) | Event::Dealt => self.remark = None,
                Event::Overshot { .. } => self.remark = Some(Remark::Over),
                Event::Rescued { .. } => self.remark = Some(Remark::Rescued),
                Event::Rewarded(won) => reward = Some(won),
                _ => {}
            }
        }
        Gear::parallel(events.iter().map(|event| reactions::reaction(event, reward, game)))
    }

    fn refuse(&mut self, _: Action, refusal: Refusal, _: &Ten) -> Gear {
        if refusal == Refusal::NoTile { Gear::cue(Sound::Refuse) } else { Gear::NONE }
    }

    fn describe(&self, game: &Ten, _: &ViewContext) -> Vec<Node> {
        let tile = |&tile: &Tile| {
            let is_picked = game.picked().iter().any(|picked| picked.id == tile.id);
            let state = match () {
                _ if is_picked => PieceState::Lifted,
                _ if self.hovered == Some(tile.cell) => PieceState::Hovered,
                _ => PieceState::Resting,
            };
            let [face, picked] = FACES[usize::from(tile.value)].clone();
            piece::piece(tile_key(tile), Vec2::ONE, face, Some((picked, is_picked)), state)
                .at(centre_of(tile.cell))
        };
        game.tiles().iter().map(tile).chain(self.cursor.node()).collect()
    }

    fn pieces(&self, game: &Ten) -> Vec<Key> {
        game.tiles().iter().copied().map(tile_key).collect()
    }
}

impl Readouts for TenView {
    fn hud(&self, game: &Ten, words: &Localizer) -> Hud {
        let tip = match game.mode() {
            Mode::Zen => "ten-tip-zen",
            _ if !game.has_started() => "ten-tip-start",
            Mode::Rush if rush::drift_period(game.stage()).is_some() => "ten-tip-drift",
            Mode::Rush => "ten-tip-rush",
            _ => "ten-tip",
        };
        let stage = words.count("stage", game.stage());
        let subtitle = match game.mode() {
            Mode::Original => stage,
            Mode::Rush => format!("{} • {stage}", words.get("mode-rush")),
            Mode::Zen => format!("{} • {stage}", words.get("mode-zen")),
        };
        let detail = if game.has_clock() { "ten-cleared-detail" } else { "ten-cleared-zen" };
        let has_banner = game.interlude().is_some_and(|left| left <= BANNER);
        Hud {
            is_tip_urgent: self.remark.is_some(),
            banner: has_banner.then(|| (words.get("stage-cleared"), words.get(detail))),
            ..Hud::new(
                subtitle,
                readouts(game, words),
                words.get(self.remark.map_or(tip, Into::into)),
            )
        }
    }

    fn summary(&self, game: &Ten, words: &Localizer) -> Summary {
        let figures = vec![
            (words.get("hud-score"), grouped_digits(game.score())),
            (words.get("hud-stage"), game.stage().to_string()),
        ];
        Summary { title: words.get("time-up"), figures, remark: None, stars: None }
    }

    fn report(&self, game: &Ten) -> Value {
        let row = |row| {
            (0..TRAY.cols)
                .map(|col| game.tile_at(Cell::new(row, col)).map_or(0, |tile| tile.value))
                .collect::<Vec<_>>()
        };
        let seconds = f64::from(game.ticks_left()) / f64::from(TICKS_PER_SECOND);
        json!({
            "board": (0..TRAY.rows).map(row).collect::<Vec<_>>(),
            "picked": game.picked().iter().map(|tile| tile.cell).collect::<Vec<_>>(),
            "score": game.score(),
            "stage": game.stage(),
            "seconds_left": game.has_clock().then_some(seconds),
            "chain": game.chain().length,
            "cursor": self.cursor.cell,
        })
    }
}

impl Timekeeping for TenView {
    fn is_timed(game: &Ten) -> bool {
        game.has_clock()
    }

    fn is_racing(game: &Ten) -> bool {
        game.has_clock() && game.has_started()
    }

    fn redraw(&self, game: &Ten) -> Redraw {
        match game.interlude() {
            Some(left) => Redraw::After(if left > BANNER { left - BANNER } else { left }),
            None if Self::is_racing(game) => {
                // The chain's meter runs down out of step with the clock.
                let until_next_tenth = |left| until_next(TICKS_PER_TENTH, left);
                Redraw::After(
                    until_next_tenth(game.ticks_left())
                        .min(until_next_tenth(game.chain().ticks_left)),
                )
            }
            None => Redraw::Never,
        }
    }
}

impl Solver for TenView {}

impl Speech for TenView {
    fn spoken(&self, game: &Ten, _: &Localizer) -> Option<SpokenBoard> {
        let picked: Vec<_> = game.picked().iter().map(|tile| tile.cell).collect();
        let digit = |cell| Some(game.tile_at(cell)?.value.to_string());
        Some(SpokenBoard::new(TRAY, &picked, Some(self.cursor.cell), digit))
    }
}
