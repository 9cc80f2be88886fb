//! A replay being watched, with pause, speed and seek.

use std::time::Duration;

use super::{
    Rivals,
    board_frame::{Extras, Layout},
    daily_ranking, dealing,
};
use crate::{
    engine::{
        scene::{Align, Music},
        ui::{Arrow, Form, KeyName, Split, ToolButton, icons::Icon, label},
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
    Race,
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
        let kept = replay.clone();
        dealing::open_once_dealt(&replay.setup, cx, move |cx| match Self::new(&kept, cx.games) {
            Ok(watch) => cx.open(watch),
            Err(error) => cx.notify_of("notice-bad-replay", error),
        });
    }

    /// Nothing is steered in a replay, so it keeps no room for direction buttons.
    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.viewport, self.session.tray(), false)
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
        let (words, is_wide) = (&cx.words, cx.viewport.is_wide);
        let mut layout = self.layout(cx);
        let player = words
            .with("replay-of", [("player", self.replay.player.or(&words.get("anonymous")).into())]);
        let (now, length) = (self.session.status().tick, self.replay.ticks);
        let times = [now, length].map(hud::minutes_and_seconds).join(" / ");
        let mut hud = self.session.hud(words);
        // The time is written beside the scrubber.
        hud.readouts.retain(|readout| !readout.is_clock);
        let mut place = if is_wide {
            (hud.tip, hud.is_tip_urgent) = (player, true);
            let mut place = layout.spare.take_bottom(76.0, 8.0);
            place.min.x = layout.controls.min.x + 4.0;
            place
        } else {
            (hud.tip, hud.banner, hud.legend) = (String::new(), None, None);
            let player = label(player, 14.0).accent().right().wrapped(Align::Centre);
            form.text("player", player, layout.spare);
            layout.tip
        };
        layout.describe(form, cx, &*self.session, hud, Extras::default());
        let beside =
            if is_wide { place.take_bottom(28.0, 2.0) } else { place.take_right(110.0, 4.0) };
        form.text("times", label(times, 15.0).quiet().centred(), beside);

        let tool = |name, icon, shortcut, action, is_prominent| ToolButton {
            name,
            icon,
            shortcut,
            action,
            is_enabled: true,
            is_prominent,
        };
        let (back, forward) = (Action::Seek(now.saturating_sub(JUMP)), Action::Seek(now + JUMP));
        let (play, icon) = if self.is_running() {
            ("tool-hold", Icon::Pause)
        } else {
            ("tool-proceed", Icon::Play)
        };
        let speed = words.with("replay-speed", [("n", SPEEDS[self.speed].into())]);
        let [left, right, up] = [Arrow::Left, Arrow::Right, Arrow::Up].map(KeyName::Arrow);
        let tools = vec![
            tool(words.get("replay-back"), Icon::Undo, left, back, true),
            tool(words.get(play), icon, KeyName::Space, Action::PlayOrHold, true),
            tool(words.get("replay-forward"), Icon::Redo, right, forward, true),
            tool(speed, Icon::Skip, up, Action::NextSpeed, false),
            tool(words.get("race"), Icon::Flag, KeyName::Character('R'), Action::Race, false),
            tool(words.get("back"), Icon::Back, KeyName::Escape, Action::Close, false),
        ];
        layout.add_tools(form, layout.controls, tools);
        let share = now as f32 / length.max(1) as f32;
        let seek = move |share: f32| Action::Seek((share * length as f32).round() as Ticks);
        form.scrubber(form.key("seek"), place, words.get("replay-position"), share, seek);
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
            Action::Race => cx.open(Rivals::with_guest(self.replay.clone())),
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

    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.games.get(self.replay.setup.game).music)
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for Watch {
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
        (self.session.tray(), self.layout(cx).grid)
    }
}
