//! Reviews a run, or one attempt in it, with the coach. The screen shows a graph of the distance to
//! the goal, and the board at any move.

mod graph;

use serde_json::{Value, json};

use super::{
    GameScreen,
    board_frame::{
        layout,
        wing::{Side, Wing},
    },
    daily_ranking,
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Node, Paint, Rect},
        ui::{Arrow, Button, Form, KeyName, Split, label},
    },
    play::{
        coach::CoachReport,
        screen::{
            BoardScreen, Context, Screen, ScreenEvent,
            page::{self, GAP, ROW},
        },
        session::{Session, SessionStart},
        tray::{Grid, Tray},
        view::BOARD,
    },
    rules::run::Replay,
};

#[derive(Clone, Copy)]
pub enum Action {
    /// Shows the position after this many moves.
    Jump(usize),
    PlayOn,
    Back,
}

pub struct Review {
    session: Box<dyn Session>,
    /// The coach's report, or `None` until the solver is ready.
    coach: Option<CoachReport>,
    /// How many moves have been played on the board that is shown.
    shown: usize,
    /// Whether the run is unfinished, and waits beneath this screen.
    is_mid_run: bool,
}

impl Review {
    pub fn open(replay: &Replay, cx: &mut Context) {
        match cx.games.open(SessionStart::Resume(replay)) {
            Ok(session) => {
                daily_ranking::note_help(&replay.setup, cx);
                let is_mid_run = !session.status().phase.is_finished();
                cx.open(Self { session, coach: None, shown: 0, is_mid_run })
            }
            Err(error) => cx.notify_of("notice-bad-replay", error),
        }
    }

    fn comment(&self, coach: &CoachReport, words: &Localizer) -> (String, Paint) {
        let is_first_slip = coach.slips.first().is_some_and(|slip| slip.0 == self.shown + 1);
        match coach.wasted_by(self.shown + 1) {
            _ if self.shown == coach.moves() => {
                (words.count("review-end", coach.distances[self.shown]), Paint::Text)
            }
            Some(_) if is_first_slip => (words.get("review-first-slip"), Paint::Warning),
            Some(wasted) => (words.count("review-slip", wasted), Paint::Warning),
            None => (words.get("review-sound"), Paint::Text),
        }
    }

    fn buttons(&self, coach: &CoachReport, form: &mut Form<Action>, area: Rect) {
        let before_slips = || coach.slips.iter().map(|slip| slip.0 - 1);
        let jumps = [
            ("tool-step-back", Arrow::Left, self.shown.checked_sub(1)),
            ("tool-step", Arrow::Right, Some(self.shown + 1).filter(|&to| to <= coach.moves())),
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

/// The width of the wing that holds the graph and the buttons, in points.
const WING: f32 = 530.0;
/// The height of the graph and the buttons in a tall window, in points.
const BELOW_BOARD: f32 = 350.0;

/// Returns where the board stands. In a wide window it and its wing are centred together.
fn grid_of(tray: Tray, cx: &Context) -> Grid {
    let (viewport, whole) = (cx.viewport, cx.viewport.whole());
    if viewport.is_wide {
        let x = whole.centre().x - WING / 2.0;
        return layout::filling_height(viewport, tray, x, whole.width() - WING - 32.0);
    }
    let mut body = page::body(cx);
    body.take_bottom(BELOW_BOARD, 0.0);
    tray.fit(body.scaled(viewport.unit))
}

/// Adds the title, the way back and, in a wide window, the wing. Returns the area for the rest.
fn surround(form: &mut Form<Action>, cx: &Context, frame: Rect, total: Option<String>) -> Rect {
    let title = cx.words.get("review-title");
    if !cx.viewport.is_wide {
        return page::header(form, cx, title, total, Action::Back)
            .take_bottom(BELOW_BOARD - GAP, 0.0);
    }
    let mut column = Rect::new(frame.max.x, frame.centre().y - 330.0, WING, 650.0);
    let mut top = column.take_top(72.0, 10.0);
    top.min.x += 28.0;
    let back = Button::new(cx.words.get("back"), Action::Back).shortcut(KeyName::Escape);
    form.button(form.key("back"), top.take_right(150.0, 12.0).inset(0.0, 12.0), back);
    form.text("title", label(title, 34.0).heavy(), top.take_top(44.0, 0.0));
    form.text("subtitle", label(total.unwrap_or_default(), 16.0).quiet(), top);
    let wing = Wing { side: Side::Right, rect: column };
    form.add(wing.node(frame, Vec::new()));
    wing.inside()
}

impl Screen for Review {
    type Action = Action;
    const NAME: &'static str = "review";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let total = self.coach.as_ref().map(|coach| {
            let wasted: u32 = coach.slips.iter().map(|slip| slip.1).sum();
            words.with("review-total", [("n", coach.slips.len().into()), ("wasted", wasted.into())])
        });
        let tray = self.session.tray();
        let grid = grid_of(tray, cx);
        let mut page = surround(form, cx, layout::frame_of(viewport, tray, grid), total);
        let Some(coach) = &self.coach else { return };

        let grid = grid.node(form.key("grid"), viewport.unit);
        let pieces = Node::group(BOARD).children(self.session.describe(words));
        // The page has no room for a piece that has left by the gate.
        let pieces = pieces.clipped(tray.outside().grown(0.05));
        let grid = grid.of_game(self.session.setup().game.name());
        form.add(grid.child(tray.node(form.key("tray"))).child(pieces));

        let row = viewport.pick(ROW, 44.0);
        let play_on = page.take_bottom(row, 8.0);
        let steps = page.take_bottom(2.0 * row + 8.0, 8.0);
        let (comment, paint) = self.comment(coach, words);
        let comment =
            label(comment, viewport.pick(19.0, 16.0)).paint(paint).centred().wrapped(Align::Centre);
        form.text("comment", comment, page.take_bottom(viewport.pick(52.0, 28.0), 6.0));
        graph::add(form, page, coach, self.shown, Action::Jump);
        self.buttons(coach, form, steps);
        let button = match self.is_mid_run {
            true => Button::new(words.get("try-again"), Action::Back),
            false => Button::new(words.get("review-play-on"), Action::PlayOn)
                .enabled(coach.distances[self.shown] > 0),
        };
        form.button(form.key("play-on"), play_on, button.shortcut(KeyName::Enter).primary(true));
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
                _ = GameScreen::open(
                    SessionStart::Resume(&self.session.replay(&cx.settings.player)),
                    cx,
                )
            }
            Action::Back => cx.back(),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Jump(_))
    }

    fn report(&self, _: &Context) -> Value {
        let CoachReport { distances, slips } = self.coach.clone().unwrap_or_default();
        json!({ "distances": distances, "slips": slips, "grid": null })
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if matches!(event, ScreenEvent::Shown(_)) {
            self.session.begin_review(&cx.store.folders().cache());
        }
        // The review opens just before the first slip, as soon as the solver has found it.
        if matches!(event, ScreenEvent::Shown(_) | ScreenEvent::WorkDone)
            && self.coach.is_none()
            && let Some(coach) = self.session.coach_report()
        {
            self.shown = coach.slips.first().map_or(0, |slip| slip.0 - 1);
            self.session.revisit(self.shown, &mut cx.animations);
            self.coach = Some(coach);
        }
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for Review {
    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn place(&self, cx: &Context) -> (Tray, Grid) {
        (self.session.tray(), grid_of(self.session.tray(), cx))
    }
}
