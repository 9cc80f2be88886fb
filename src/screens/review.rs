//! A finished run gone over with the coach: a graph of the distance to the goal, and the board
//! at any move of it.

mod graph;

use serde_json::{Value, json};

use super::{
    Answer, Context, GameScreen, Screen,
    page::{self, GAP, ROW},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Node, Paint, Rect},
        ui::{Arrow, Button, Form, KeyName, Split, Viewport, label},
    },
    games::{
        catalog,
        spoken::{self, SpokenBoard},
    },
    play::{
        coach::CoachReport,
        session::{Opening, Session},
        tray::Grid,
        view::BOARD,
    },
    rules::run::Replay,
};

#[derive(Clone, Copy)]
pub enum Action {
    /// To the position after so many moves.
    Jump(usize),
    PlayOn,
    Back,
}

pub struct Review {
    session: Box<dyn Session>,
    /// `None` until the solver is ready.
    verdict: Option<CoachReport>,
    /// How many moves stand on the board.
    shown: usize,
}

impl Review {
    pub fn open(replay: &Replay, cx: &mut Context) {
        match catalog::open(Opening::Resume(replay)) {
            Ok(session) => cx.open(Self { session, verdict: None, shown: 0 }),
            Err(error) => cx.notify_of("notice-bad-replay", error),
        }
    }

    fn comment(&self, verdict: &CoachReport, words: &Localizer) -> (String, Paint) {
        match verdict.wasted_by(self.shown + 1) {
            _ if self.shown == verdict.moves() => (words.get("review-end"), Paint::Text),
            Some(wasted) => (words.count("review-slip", wasted), Paint::Warning),
            None => (words.get("review-sound"), Paint::Text),
        }
    }

    fn buttons(&self, verdict: &CoachReport, form: &mut Form<Action>, area: Rect) {
        let before_slips = || verdict.slips.iter().map(|slip| slip.0 - 1);
        let jumps = [
            ("tool-step-back", Arrow::Left, self.shown.checked_sub(1)),
            ("tool-step", Arrow::Right, Some(self.shown + 1).filter(|&to| to <= verdict.moves())),
            ("review-earlier", Arrow::Up, before_slips().rfind(|&to| to < self.shown)),
            ("review-later", Arrow::Down, before_slips().find(|&to| to > self.shown)),
        ];
        for ((name, arrow, to), place) in jumps.into_iter().zip(area.grid(2, 2, 8.0)) {
            let button = Button::new(form.words.get(name), Action::Jump(to.unwrap_or(0)));
            form.button(
                form.key(name),
                place,
                button.shortcut(KeyName::Arrow(arrow)).enabled(to.is_some()),
            );
        }
    }
}

fn take_board_frame(page: &mut Rect, viewport: Viewport) -> Rect {
    if viewport.is_wide {
        page.take_left(page.width() * 0.42, 32.0)
    } else {
        page.take_top(page.height() - 350.0, GAP)
    }
}

impl Screen for Review {
    type Action = Action;
    const NAME: &'static str = "review";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let total = self.verdict.as_ref().map(|verdict| {
            let wasted: u32 = verdict.slips.iter().map(|slip| slip.1).sum();
            words.with(
                "review-total",
                [("n", verdict.slips.len().into()), ("wasted", wasted.into())],
            )
        });
        let mut page = page::header(form, cx, words.get("review"), total, Action::Back);
        let Some(verdict) = &self.verdict else { return };

        let frame = take_board_frame(&mut page, viewport);
        let tray = self.session.tray();
        let grid = tray.fit(frame.scaled(viewport.unit)).node(form.key("grid"), viewport.unit);
        let pieces = Node::group(BOARD).children(self.session.describe(words));
        form.add(grid.child(tray.node(form.key("tray"))).child(pieces));

        let row = viewport.pick(ROW, 44.0);
        let play_on = page.take_bottom(row, 8.0);
        let steps = page.take_bottom(2.0 * row + 8.0, 8.0);
        let (comment, paint) = self.comment(verdict, words);
        let comment =
            label(comment, viewport.pick(19.0, 16.0)).paint(paint).centred().wrapped(Align::Centre);
        form.text("comment", comment, page.take_bottom(viewport.pick(52.0, 28.0), 6.0));
        graph::add(form, page, verdict, self.shown, Action::Jump);
        self.buttons(verdict, form, steps);
        let button =
            Button::new(words.get("review-play-on"), Action::PlayOn).shortcut(KeyName::Enter);
        form.button(
            form.key("play-on"),
            play_on,
            button.primary(true).enabled(self.shown < verdict.moves()),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Jump(to) if to == self.shown => {}
            Action::Jump(to) => {
                self.shown = to;
                cx.animations.hurry = true;
                self.session.revisit(to, &mut cx.animations);
            }
            Action::PlayOn => {
                GameScreen::open(Opening::Resume(&self.session.replay(&cx.settings.player)), cx)
            }
            Action::Back => cx.back(),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Jump(_))
    }

    fn resume(&mut self, _: Option<Answer>, _: &mut Context) {
        // It starts the solver. Its gears are dropped, as the board is not shown until that is done.
        self.session.begin(&mut Default::default());
    }

    /// The review opens just before the first slip.
    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        let is_busy = self.session.poll_tasks(wait, &mut cx.animations);
        if self.verdict.is_none()
            && let Some(verdict) = self.session.verdict()
        {
            self.shown = verdict.slips.first().map_or(0, |slip| slip.0 - 1);
            self.session.revisit(self.shown, &mut cx.animations);
            self.verdict = Some(verdict);
        }
        is_busy
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn spoken_board(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        let frame = take_board_frame(&mut page::body(cx), cx.viewport).scaled(cx.viewport.unit);
        Some((spoken::board(&*self.session, &cx.words)?, self.session.tray().fit(frame)))
    }

    fn report(&self, _: &Context) -> Value {
        let CoachReport { distances, slips } = self.verdict.clone().unwrap_or_default();
        json!({ "distances": distances, "slips": slips, "grid": null })
    }
}
