//! Draws Ten's tiles, and turns clicks, drags and typed digits into picks.

mod art;
mod hints;
mod input;
mod reactions;
mod readouts;

use std::f32::consts::PI;

use glam::Vec2;
use strum::IntoStaticStr;

use self::input::{Drag, Typing};
use super::rules::{
    Action, Event, Mode, Refusal, TIME_LIMIT, Ten, Tile,
    puzzle::{board::Group, solver::Solutions},
    rush::{FULL_CLOCK, LONGEST_CHAIN},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, Sound},
        tasks::Task,
        timeline::Gear,
    },
    play::{
        art::selection_ring,
        cursor::Cursor,
        effects,
        hud::TICKS_PER_TENTH,
        intensity,
        piece::{self, PieceState},
        spoken::{Speech, SpokenBoard},
        timekeeping::{Redraw, Timekeeping, until_next},
        tray::Tray,
        view::{AnimationQueue, BoardInput, View, ViewContext, cell_at, centre_of},
    },
    rules::{Cell, Game, Phase, Ticks},
};

/// The banner appears when the interlude has this many ticks left, after the last group has gone.
const BANNER: Ticks = 90;

/// The abacus goes on showing a finished sum for this many ticks, unless a tile is picked sooner.
const SUM_HELD: Ticks = 54;

/// Returns the time that a full gauge stands for.
fn whole_clock(game: &Ten) -> Ticks {
    if game.mode() == Mode::Rush { FULL_CLOCK } else { TIME_LIMIT }
}

fn tile_key(tile: Tile) -> Key {
    Key::new("tile").at(tile.id as usize)
}

#[derive(Default)]
pub struct TenView {
    cursor: Cursor,
    hovered: Option<Cell>,
    drag: Option<Drag>,
    typing: Typing,
    remark: Option<Remark>,
    hint: Group,
    /// The tiles that have just made ten, and the ticks for which their sum is still shown.
    made: Option<(Vec<Tile>, Ticks)>,
    solutions: Task<Solutions>,
}

/// What has just happened, which the tip is then about.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "ten-tip-")]
enum Remark {
    Over,
    Rescued,
    OutOfReach,
    Hint,
    /// A hint found that this many groups must be taken back.
    Astray(u32),
}

impl TenView {
    fn typed(&mut self, digit: u8, game: &Ten, animations: &mut AnimationQueue) -> Option<Tile> {
        if self.typing.is_paused() {
            self.typing.pause();
            return None;
        }
        if game.phase() != Phase::Playing {
            return None;
        }
        let tile = self.typing.tile_for(digit, self.cursor.cell, game);
        if tile.is_none() {
            animations.cue(Sound::Refuse);
        }
        tile
    }

    fn tile_node(&self, tile: Tile, game: &Ten) -> Node {
        let (key, is_picked) = (tile_key(tile), game.picked().iter().any(|it| it.id == tile.id));
        let is_veiled = !is_picked && (self.typing.is_paused() || !game.is_in_reach(tile.cell));
        let state = match () {
            _ if is_picked => PieceState::Lifted,
            _ if self.hovered == Some(tile.cell) && !is_veiled => PieceState::Hovered,
            _ => PieceState::Resting,
        };
        let mark = |name, figure, is_shown| {
            Node::figure(key.part(name), figure).visible(is_shown).glide(Motion::Fade)
        };
        let is_hinted = self.hint.contains(tile.cell) && !is_picked;
        let [face, picked] = art::faces(tile);
        // A flip tile's other side faces away, so it is seen only while the tile turns.
        let reverse = tile.back.map(|back| {
            let [reverse, _] = art::flip_faces(back, tile.value);
            Node::figure(key.part("reverse"), reverse).tilted(Vec2::Y * PI)
        });
        piece::piece(key, Vec2::ONE, face, Some((picked, is_picked)), state)
            .children(reverse)
            .child(mark("veil", art::veil(), is_veiled))
            .children(game.puzzle().map(|_| mark("hint", selection_ring(Vec2::ONE), is_hinted)))
            .order((is_picked || is_hinted).into())
            .at(centre_of(tile.cell))
    }
}

impl View for TenView {
    type Game = Ten;
    fn tray(game: &Ten) -> Tray {
        Tray::plain(game.extent())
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
                let cell = cell_at(point);
                self.cursor.follow_pointer(cell, game.extent());
                self.drag = game.extent().contains(cell).then(|| Drag::from(cell));
                game.tile_at(cell)
            }
            BoardInput::Move(point) => {
                self.hovered = Some(cell_at(point));
                self.drag.as_mut().and_then(|drag| drag.move_to(point, game))
            }
            BoardInput::Up(point) => {
                (self.hovered, self.drag) = (Some(cell_at(point)), None);
                None
            }
            BoardInput::Activate => {
                self.cursor.is_shown = true;
                return Some(Action::Pick(self.cursor.cell));
            }
            BoardInput::Digit(digit) => self.typed(digit, game, animations),
            BoardInput::Erase => game.picked().last().copied(),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, game.extent(), animations);
                None
            }
            BoardInput::Cancel => {
                (self.hovered, self.drag) = (None, None);
                None
            }
        };
        tile.map(|tile| Action::Pick(tile.cell))
    }

    fn has_pick(&self, game: &Ten) -> bool {
        !game.picked().is_empty()
    }

    fn react(&mut self, events: &[Event], game: &Ten) -> Gear {
        let mut reward = None;
        for event in events {
            match event {
                Event::Summed { tiles } => self.made = Some((tiles.clone(), SUM_HELD)),
                Event::Picked(_) | Event::Restored { .. } | Event::Dealt => self.made = None,
                _ => {}
            }
            match *event {
                Event::Picked(_) => self.remark = None,
                Event::Dealt => (self.remark, self.drag, self.typing) = Default::default(),
                Event::Summed { .. } | Event::Restored { .. } => {
                    (self.remark, self.drag, self.hint) = Default::default();
                    self.typing.resume();
                }
                Event::Overshot { .. } => (self.remark, self.drag) = (Some(Remark::Over), None),
                Event::Rescued { .. } => self.remark = Some(Remark::Rescued),
                Event::Rewarded(won) => reward = Some(won),
                Event::Over => self.typing.resume(),
                _ => {}
            }
        }
        Gear::parallel(events.iter().map(|event| reactions::reaction(event, reward, game)))
    }

    fn refuse(&mut self, action: Action, refusal: Refusal, game: &Ten) -> Gear {
        match (action, refusal) {
            (Action::Pick(cell), Refusal::OutOfReach) => {
                self.remark = Some(Remark::OutOfReach);
                let shake = game.tile_at(cell).map(|tile| effects::shake(tile_key(tile), Vec2::X));
                Gear::cue(Sound::Refuse).and(Gear::parallel(shake))
            }
            (_, Refusal::NotPlaying) => Gear::NONE,
            _ => Gear::cue(Sound::Refuse),
        }
    }

    fn describe(&self, game: &Ten, _: &ViewContext) -> Vec<Node> {
        let tiles = game.tiles().iter().map(|&tile| self.tile_node(tile, game));
        tiles.chain(self.cursor.node()).collect()
    }

    /// It rises as the time runs out, or as a chain grows.
    fn intensity(&self, game: &Ten) -> f32 {
        let hurry = if game.has_clock() {
            intensity::of_clock(game.ticks_left(), whole_clock(game))
        } else {
            0.0
        };
        hurry.max(game.chain().length as f32 / LONGEST_CHAIN as f32)
    }

    fn pieces(&self, game: &Ten) -> Vec<Key> {
        game.tiles().iter().copied().map(tile_key).collect()
    }
}

impl Timekeeping for TenView {
    /// A puzzle shows no clock, but its time ranks the solutions that tie.
    fn is_timed(game: &Ten) -> bool {
        game.has_clock() || game.puzzle().is_some()
    }

    fn is_racing(game: &Ten) -> bool {
        game.has_clock() && game.has_started()
    }

    fn redraw(&self, game: &Ten) -> Redraw {
        let own = match game.interlude() {
            Some(left) => Redraw::After(if left > BANNER { left - BANNER } else { left }),
            None if Self::is_racing(game) => {
                // The chain's meter runs down out of step with the clock.
                let until_next_tenth = |left| until_next(TICKS_PER_TENTH, left);
                let meters = until_next_tenth(game.ticks_left())
                    .min(until_next_tenth(game.chain().ticks_left));
                Redraw::After(self.typing.until_resumed().map_or(meters, |left| left.min(meters)))
            }
            None => Redraw::Never,
        };
        match (own, &self.made) {
            (Redraw::After(ticks), &Some((_, left))) => Redraw::After(ticks.min(left)),
            (_, &Some((_, left))) => Redraw::After(left),
            (own, None) => own,
        }
    }

    fn idle(&mut self, _: &Ten) -> Option<Gear> {
        self.typing.tick();
        self.made = self.made.take().map(|(tiles, left)| (tiles, left - 1)).filter(|it| it.1 > 0);
        None
    }
}

impl Speech for TenView {
    fn spoken(&self, game: &Ten, words: &Localizer) -> Option<SpokenBoard> {
        let picked: Vec<_> = game.picked().iter().map(|tile| tile.cell).collect();
        let name = |Tile { value, back, .. }| match back {
            Some(back) => {
                words.with("ten-spoken-flip", [("n", value.into()), ("back", back.into())])
            }
            None => value.to_string(),
        };
        let digit = |cell| game.tile_at(cell).map(name);
        Some(SpokenBoard::new(game.extent(), &picked, Some(self.cursor.cell), digit))
    }
}
