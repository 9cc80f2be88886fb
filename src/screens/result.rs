//! The ceremony after a run. A drawer slides out of the board, the prize is struck in it, and the
//! doll fits any new gear. As in `confirm`, no button has the focus at first.

mod buttons;
mod drawer;
mod finale;
mod layout;
mod new_gear;
mod prize;
mod verdict;

pub use self::layout::{Layout, opening};
use self::{finale::Finale, new_gear::NewGear, verdict::Verdict};
use super::{
    Rivals, board_frame,
    code::Code,
    daily::{card, day::Day},
    name_prompt::NamePrompt,
    rankings::Rankings,
    review::Review,
    run_saver::RunSaver,
    stakes::Stakes,
    way_back,
};
use crate::{
    engine::{
        timeline::Gear,
        ui::{Form, Input, InputResult},
    },
    play::{
        screen::{Answer, Context, Onward, Request, Screen, ScreenEvent},
        session::Session,
        tray::{Grid, Tray},
    },
    rules::{Level, Phase, Setup, run::Replay},
    store::{Reply, RunId, Standing},
};

#[derive(Clone)]
pub enum Action {
    Play(Setup),
    Review,
    Edit,
    Levels,
    Rankings,
    Race,
    TypeName(String),
    Home,
    CopyCode,
    CopyDay(Day),
}

pub struct RunResult {
    setup: Setup,
    tray: Tray,
    /// Where the board stood in play, which is where the drawer starts from.
    in_play: Grid,
    /// The main button, unless that offers another go.
    onward: Option<Onward>,
    code: Code,
    /// The run, if a coach can go over it.
    reviewable: Option<Replay>,
    run: RunId,
    verdict: Verdict,
    /// The sentence that says who won, if the run was a race.
    race: Option<String>,
    finale: Option<Finale>,
    new_gear: Option<NewGear>,
    name_prompt: Option<NamePrompt>,
    /// Whether the ceremony has been played, so that coming back from Rankings does not repeat it.
    has_begun: bool,
    /// Whether the main buttons have yet to fade in. Until then they take keys, but no clicks.
    awaits_buttons: bool,
}

/// Returns the way to the level that follows this one in its game's menu, if there is one.
/// A new puzzle is followed by another that is as hard.
fn next_level(setup: &Setup, cx: &Context) -> Option<Onward> {
    let (table, choices) = (setup.table(), cx.games.get(setup.game).choices().into_iter());
    if matches!(table.level, Some(Level::Generated(_))) {
        // The seed only has to differ from this run's, since starting a level draws a fresh one.
        let another = Setup { seed: !setup.seed, ..setup.clone() };
        return Some(Onward { label: "new-puzzle", run: Some(another) });
    }
    let next = choices.skip_while(|choice| choice.setup.table() != table).nth(1)?.setup;
    let is_in_set =
        table.level.is_some() && next.mode == setup.mode && next.table().grade().is_none();
    is_in_set.then_some(Onward { label: "next-level", run: Some(next) })
}

impl RunResult {
    pub fn new(
        session: &dyn Session,
        saver: &RunSaver,
        standing: Option<Standing>,
        stakes: Stakes,
        cx: &Context,
    ) -> Self {
        let (setup, status) = (session.setup().clone(), session.status());
        let table = setup.table();
        let (course, is_won) = (cx.course_of(&setup), status.phase == Phase::Won);
        let onward = match course {
            Some(course) => course.onward(&setup, is_won, cx),
            None => next_level(&setup, cx).filter(|_| is_won || table.grade().is_some()),
        };
        let verdict = Verdict::new(session, stakes, standing, saver.is_too_long, cx);
        let is_entered = verdict.is_entered();
        // A shared ranking needs the name now. The player's own can wait until it is opened.
        let is_posted = is_entered && cx.store.server().is_some();
        Self {
            tray: session.tray(),
            in_play: board_frame::Layout::place(session, cx).1,
            onward,
            code: Code::of(&setup),
            reviewable: session.can_review().then(|| session.replay(&cx.settings.player)),
            run: saver.run,
            verdict,
            race: None,
            finale: Finale::of(&setup, status, cx).filter(|_| course.is_none()),
            new_gear: is_entered.then(|| NewGear::won(table, stakes.held_before, cx)).flatten(),
            name_prompt: NamePrompt::if_wanted(cx).filter(|_| is_posted),
            has_begun: false,
            awaits_buttons: false,
            setup,
        }
    }

    pub fn after_race(self, race: Option<String>) -> Self {
        Self { race, ..self }
    }

    /// Whether the layout must leave room for the doll and her gear.
    pub fn has_new_gear(&self) -> bool {
        self.new_gear.is_some()
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.viewport, self.tray, self.has_new_gear())
    }

    fn ceremony(&self, cx: &Context) -> Gear {
        let prize = self.verdict.prize();
        if cx.settings.comfort.reduced_motion {
            return prize.sound();
        }
        let layout = self.layout(cx);
        Gear::parallel([
            drawer::sliding_out(&layout, layout.edge_of(self.tray, self.in_play)),
            prize.striking(drawer::jolt()),
            buttons::arriving(),
            Gear::parallel(self.finale.as_ref().map(Finale::playing)),
            Gear::parallel(self.new_gear.as_ref().zip(layout.works).map(NewGear::fitting)),
        ])
    }
}

impl Screen for RunResult {
    type Action = Action;
    const NAME: &'static str = "result";
    const IS_DIALOG: bool = true;
    const SLIDES_IN: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let layout = self.layout(cx);
        let works = self.new_gear.as_ref().zip(layout.works);
        form.nodes.extend(works.map(|(gear, area)| gear.node(area, &cx.words)));
        buttons::add(self, &layout, cx, form);
        // Any name field is added after the buttons, so that the first arrow key goes to a button.
        drawer::add(self, &layout, cx, form);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::TypeName(typed) => NamePrompt::type_in(&typed, cx),
            Action::Levels => way_back::open(&self.setup, cx),
            Action::Play(setup) => cx.answer(Answer::Play(setup)),
            Action::Rankings => cx.open(Rankings::new(Some(self.setup.table()), cx.games)),
            Action::Race => cx.open(Rivals::new(&self.setup)),
            Action::Review => self.reviewable.iter().for_each(|replay| Review::open(replay, cx)),
            Action::Edit => {
                let open = cx.games.get(self.setup.game).editor;
                let editor = open.map(|open| open(self.setup.board.as_deref(), cx));
                cx.request(Request::FromHome(editor));
            }
            Action::Home => cx.go_home(),
            Action::CopyDay(day) => card::copy(day, cx),
            Action::CopyCode => self.code.copy(cx),
        }
    }

    /// A press that no control takes skips the rest of the ceremony.
    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        cx.animations.hurry |= matches!(input, Input::PointerDown | Input::Key(_));
        InputResult::Ignored
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) if !self.has_begun => {
                (self.has_begun, self.awaits_buttons) = (true, !cx.settings.comfort.reduced_motion);
                let ceremony = self.ceremony(cx);
                cx.animations.play(ceremony);
            }
            // The signal may have come while another screen was on top.
            ScreenEvent::Signal(buttons::VISIBLE) | ScreenEvent::Shown(_) => {
                self.awaits_buttons = false
            }
            ScreenEvent::Hidden => match self.name_prompt.take() {
                Some(prompt) => prompt.close(cx),
                None => NamePrompt::pass_over(cx),
            },
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.run => {
                self.verdict.standing = standing
            }
            _ => {}
        }
    }
}
