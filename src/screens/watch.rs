//! A replay being watched, with pause, speed and seek.

use std::time::Duration;

use super::{board_frame::Layout, daily_ranking};
use crate::{
    engine::{
        scene::Music,
        ui::{Arrow, Button, Form, KeyName, Split, label},
    },
    play::{
        Catalog, hud,
        screen::{BoardScreen, Context, Screen, ScreenEvent},
        session::{Session, SessionStart},
        tray::{Grid, Tray},
    },
    rules::{
        TICKS_PER_SECOND, Ticks,
        run::{Replay, ReplayError},
    },
};

const SPEEDS: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
const JUMP: Ticks = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub enum Action {
    PlayOrHold,
    NextSpeed,
    Seek(Ticks),
    Close,
}

pub struct Watch {
    session: Box<dyn Session>,
    replay: Replay,
    speed: usize,
    is_held: bool,
    has_begun: bool,
}

impl Watch {
    pub fn new(replay: &Replay, games: Catalog) -> Result<Self, ReplayError> {
        let session = games.open(SessionStart::Watch(replay))?;
        Ok(Self { session, replay: replay.clone(), speed: 0, is_held: false, has_begun: false })
    }

    pub fn open(replay: &Replay, cx: &mut Context) {
        match Self::new(replay, cx.games) {
            Ok(watch) => cx.open(watch),
            Err(error) => cx.notify_of("notice-bad-replay", error),
        }
    }

    fn is_running(&self) -> bool {
        !self.is_held && self.session.until_tick().is_some()
    }

    fn in_real_time(&self, time: Option<Duration>) -> Option<Duration> {
        let real = |time: Duration| {
            Duration::from_nanos((time.as_nanos() as f64 / SPEEDS[self.speed]).ceil() as u64)
        };
        time.filter(|_| !self.is_held).map(real)
    }
}

impl Screen for Watch {
    type Action = Action;
    const NAME: &'static str = "replay";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, layout) = (&cx.words, Layout::new(cx.viewport, self.session.tray()));
        let player = words
            .with("replay-of", [("player", self.replay.player.or(&words.get("anonymous")).into())]);
        let mut hud = self.session.hud(words);
        (hud.tip, hud.is_tip_urgent) = (player, true);
        layout.describe(form, cx, &*self.session, hud, false);

        let (now, length) = (self.session.status().tick, self.replay.ticks);
        let (back, forward) = (Action::Seek(now.saturating_sub(JUMP)), Action::Seek(now + JUMP));
        let buttons = [
            (
                words.get(if self.is_running() { "tool-hold" } else { "tool-proceed" }),
                Action::PlayOrHold,
                KeyName::Space,
            ),
            (
                words.with("replay-speed", [("n", SPEEDS[self.speed].into())]),
                Action::NextSpeed,
                KeyName::Arrow(Arrow::Up),
            ),
            (words.get("replay-back"), back, KeyName::Arrow(Arrow::Left)),
            (words.get("replay-forward"), forward, KeyName::Arrow(Arrow::Right)),
            (words.get("back"), Action::Close, KeyName::Escape),
        ];
        let mut places = layout.buttons(layout.controls, buttons.len() + 1).into_iter();
        for (index, ((name, action, key), place)) in
            buttons.into_iter().zip(&mut places).enumerate()
        {
            form.button(
                form.key("button").at(index),
                place,
                Button::new(name, action).shortcut(key),
            );
        }
        let Some(mut place) = places.next() else { return };
        let share = now as f32 / length.max(1) as f32;
        let seek = move |share: f32| Action::Seek((share * length as f32).round() as Ticks);
        form.scrubber(form.key("seek"), place, words.get("replay-position"), share, seek);
        if cx.viewport.is_wide {
            let times =
                format!("{} / {}", hud::minutes_and_seconds(now), hud::minutes_and_seconds(length));
            form.text(
                "times",
                label(times, 15.0).quiet().centred(),
                place.take_bottom(28.0, 0.0).moved(glam::vec2(0.0, 32.0)),
            );
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::PlayOrHold if self.session.until_tick().is_none() => {
                self.is_held = false;
                self.act(Action::Seek(0), cx);
            }
            Action::PlayOrHold => self.is_held = !self.is_held,
            Action::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::Seek(tick) => {
                self.session.seek(tick);
                cx.animations.hurry = true;
            }
            Action::Close => cx.back(),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Seek(_))
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) if !self.has_begun => {
                self.has_begun = true;
                daily_ranking::note_help(&self.replay.setup, cx);
                self.session.begin(&cx.store.folders().cache(), &mut cx.animations);
            }
            ScreenEvent::Elapsed(by) if !self.is_held => {
                self.session.advance(by.mul_f64(SPEEDS[self.speed]), &mut cx.animations)
            }
            _ => {}
        }
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for Watch {
    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.games.get(self.replay.setup.game).music)
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn until_tick(&self) -> Option<Duration> {
        self.in_real_time(self.session.until_tick())
    }

    fn next_change(&self) -> Option<Duration> {
        self.in_real_time(self.session.next_change())
    }

    fn place(&self, cx: &Context) -> (Tray, Grid) {
        Layout::place(&*self.session, cx)
    }
}
