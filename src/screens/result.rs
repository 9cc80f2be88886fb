//! The dialog that says how a run went. As in `confirm`, no button has the focus at first.

mod medal;
mod new_gear;

use self::medal::MedalRow;
use super::{
    choose::Choose, code::Code, daily, daily_ranking, rankings::Rankings, review::Review,
    run_saver::RunSaver, stakes::Stakes,
};
use crate::{
    engine::{
        scene::{Node, Paint, Rect},
        ui::{Button, Form, KeyName, Split, label, panel},
    },
    play::{
        hud::Summary,
        screen::{
            Answer, Context, Request, Screen, ScreenEvent,
            page::{self, GAP},
        },
        session::Session,
    },
    rules::{
        Date, Phase, Setup,
        run::{PlayerName, Replay},
    },
    screens::dialog,
    store::{Reply, RunId, Standing},
};

const ROW: f32 = 48.0;
const FIGURES: f32 = 84.0;

#[derive(Clone)]
pub enum Action {
    Play(Setup),
    Review,
    Edit,
    Levels,
    Rankings,
    TypeName(String),
    Home,
    CopyCode,
    CopyDay(Date),
}

pub struct RunResult {
    summary: Summary,
    setup: Setup,
    next_level: Option<Setup>,
    code: Code,
    /// The run, if a coach can go over it.
    reviewable: Option<Replay>,
    run: RunId,
    standing: Option<Standing>,
    stakes: Stakes,
    medal: Option<MedalRow>,
    /// Whether the run adds a cog to the home screen's machine.
    wins_gear: bool,
    /// The first ranked run, while it waits for the player's name.
    unnamed: Option<Replay>,
    has_achieved: bool,
    is_assisted: bool,
    is_too_long: bool,
}

/// Whether the next ranked result asks for a name. A gamepad cannot type one.
fn is_name_wanted(cx: &Context) -> bool {
    cx.settings.player == PlayerName::default()
        && !cx.settings.offered.name_entry
        && !cx.devices.uses_pad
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
        let choices = cx.games.get(setup.game).choices().into_iter();
        let later = choices.skip_while(|choice| choice.setup.table() != table).nth(1);
        let next_level = later.map(|choice| choice.setup).filter(|next| {
            table.level.is_some() && next.mode == setup.mode && status.phase == Phase::Won
        });
        let mut summary = session.summary(&cx.words);
        // Praise for a solution that was shown, or for doing nothing, would ring false.
        let is_deserving = status.has_achieved() && !status.is_assisted;
        summary.remark.take_if(|_| !is_deserving);
        if !status.has_achieved() && status.phase != Phase::Won {
            summary.title = cx.words.get("run-over");
        }
        let medal = MedalRow::new(stakes, status, &cx.words);

        let is_entered = is_deserving && status.outcome.is_some() && !saver.is_too_long;
        let asks_name = is_entered && is_name_wanted(cx);
        if setup.daily_date() == Some(cx.today()) && is_entered {
            let streak = Some(cx.words.count("daily-streak", daily::streak(cx)));
            summary.remark = summary.remark.or(streak);
        }
        Self {
            summary,
            code: Code::of(&setup),
            wins_gear: is_entered && new_gear::is_won(table, stakes.held_before, cx),
            setup,
            next_level,
            reviewable: session.can_review().then(|| session.replay(&cx.settings.player)),
            run: saver.run,
            standing,
            is_too_long: saver.is_too_long,
            stakes,
            medal,
            unnamed: asks_name.then(|| session.replay(&cx.settings.player)),
            has_achieved: status.has_achieved(),
            is_assisted: status.is_assisted,
        }
    }

    fn standing_text(&self, cx: &Context) -> Option<String> {
        let words = &cx.words;
        if daily_ranking::is_early(&self.setup, cx) {
            return Some(words.get("result-early"));
        }
        if self.is_assisted {
            return Some(words.get("result-assisted"));
        }
        if self.is_too_long {
            return Some(words.get("result-too-long"));
        }
        let best = self.stakes.best.map(|best| page::best_text(best, words));
        let Some(standing) = self.standing.filter(|_| self.has_achieved) else { return best };
        let place = words.count("result-place", standing.place);
        Some(match best {
            _ if standing.is_personal_best => words.with("result-best", [("place", place.into())]),
            Some(best) => format!("{place} • {best}"),
            None => place,
        })
    }

    /// Records the run again under the name that was typed. Only now may this run, and any earlier
    /// run without a name, go to a server.
    fn take_name(&mut self, cx: &mut Context) {
        let Some(replay) = self.unnamed.take() else {
            if !is_name_wanted(cx) {
                cx.store.post_unnamed_as(PlayerName::default());
            }
            return;
        };
        let player = PlayerName::new(cx.settings.player.as_str());
        cx.change(|it| (it.player, it.offered.name_entry) = (player.clone(), true));
        cx.store.post_unnamed_as(player.clone());
        if player != replay.player {
            cx.store.record(self.run, Replay { player, ..replay });
        }
    }

    fn figures(&self, form: &mut Form<Action>, area: Rect) {
        let figures = &self.summary.figures;
        let places = area.grid(figures.len(), 1, GAP);
        for (index, ((name, value), rect)) in figures.iter().zip(places).enumerate() {
            let (key, mut inside) = (form.key("figure").at(index), rect.inset(12.0, 9.0));
            form.add(Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped());
            let name = label(name, 13.0).bold().quiet().tracked(0.07).centred();
            form.add(name.node(key.part("name"), inside.take_top(18.0, 0.0)));
            form.add(label(value, 40.0).heavy().centred().node(key.part("value"), inside));
        }
    }

    fn buttons(&self, cx: &Context, form: &mut Form<Action>, area: &mut Rect) {
        // While the name field has the focus, letters are text rather than shortcuts.
        let is_typing = self.unnamed.is_some() && cx.is_guided;
        let button = |name: &'static str, action, key| {
            let button = Button::new(cx.words.get(name), action);
            let is_taken = is_typing && matches!(key, KeyName::Character(_));
            (name, if is_taken { button } else { button.shortcut(key) })
        };
        let letter = KeyName::Character;
        let chief = |(name, button): (_, Button<_>)| (name, button.primary(true));
        let again = |key| button("play-again", Action::Play(self.setup.clone()), key);
        let first = match self.next_level.clone() {
            Some(next) => chief(button("next-level", Action::Play(next), KeyName::Enter)),
            None => chief(again(KeyName::Enter)),
        };
        let mut home = button("home", Action::Home, KeyName::Escape);
        if self.wins_gear {
            home.1 = home.1.news(cx.words.get("gear-new"));
        }
        let can_edit = cx.games.get(self.setup.game).editor.is_some() && self.setup.board.is_some();
        let mut others = Vec::from_iter(
            [
                self.next_level.is_some().then(|| again(letter('R'))),
                self.reviewable.is_some().then(|| button("review", Action::Review, letter('C'))),
                can_edit.then(|| button("editor", Action::Edit, letter('E'))),
                self.stakes.is_ranked.then(|| button("rankings", Action::Rankings, letter('L'))),
                Some(button(Choose::name_for(&self.setup), Action::Levels, letter('V'))),
                Some(home),
            ]
            .into_iter()
            .flatten(),
        );
        let last = others.split_off(others.len() / 2);
        for row in [vec![first], others, last] {
            let places = area.take_top(ROW, GAP - 2.0).grid(row.len(), 1, GAP - 2.0);
            for ((name, button), place) in row.into_iter().zip(places) {
                form.button(form.key(name), place, button);
            }
        }
    }
}

impl Screen for RunResult {
    type Action = Action;
    const NAME: &'static str = "result";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, summary) = (&cx.words, &self.summary);
        let standing = self.standing_text(cx);
        let room = |is_there: bool, height: f32| if is_there { height } else { 0.0 };
        let height = room(self.medal.is_some(), medal::HEIGHT + GAP)
            + room(summary.remark.is_some(), 26.0)
            + room(self.stakes.is_ranked, 34.0)
            + room(self.unnamed.is_some(), ROW + GAP)
            + (FIGURES + GAP + 3.0 * (ROW + GAP - 2.0) + Code::HEIGHT);
        let mut area = dialog::frame(form, cx, summary.title.clone(), 520.0, height);
        if let Some(medal) = &self.medal {
            form.add(medal.node(area.take_top(medal::HEIGHT, GAP)));
        }

        self.figures(form, area.take_top(FIGURES, GAP));
        if let Some(remark) = &summary.remark {
            form.text("remark", label(remark, 17.0).centred(), area.take_top(26.0, 0.0));
        }
        if self.stakes.is_ranked {
            let standing = label(standing.unwrap_or_default(), 18.0).bold().accent().centred();
            form.text("standing", standing, area.take_top(26.0, 8.0));
        }
        let name_place = self.unnamed.as_ref().map(|_| area.take_top(ROW, GAP));
        self.buttons(cx, form, &mut area);
        // The field is added after the buttons, so that the first arrow key goes to a button.
        if let Some(place) = name_place {
            let (key, name) = (form.key("name"), cx.settings.player.as_str().to_owned());
            let texts = [words.get("setting-player"), name, words.get("anonymous")];
            form.text_field(key, place, texts, Action::TypeName);
            form.first_focus = cx.is_guided.then_some(key);
        }
        let mut row = area.take_top(Code::HEIGHT, 0.0);
        let is_done = |_: &Date| cx.store.best(self.setup.table()).is_some();
        if let Some(day) = self.setup.daily_date().filter(is_done) {
            let button = Button::new(words.get("daily-copy"), Action::CopyDay(day));
            form.button(form.key("copy-day"), row.take_right(150.0, GAP - 2.0), button);
        }
        self.code.add(form, row, Action::CopyCode);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::TypeName(typed) => cx.change(|it| it.player = PlayerName::typing(&typed)),
            Action::Levels => Choose::open_at(&self.setup, cx),
            Action::Play(setup) => cx.answer(Answer::Play(setup)),
            Action::Rankings => cx.open(Rankings::new(Some(self.setup.table()), cx.games)),
            Action::Review => self.reviewable.iter().for_each(|replay| Review::open(replay, cx)),
            Action::Edit => {
                let open = cx.games.get(self.setup.game).editor;
                let editor = open.map(|open| open(self.setup.board.as_deref(), cx));
                cx.request(Request::FromHome(editor));
            }
            Action::Home => cx.go_home(),
            Action::CopyDay(day) => daily::copy_result(day, cx),
            Action::CopyCode => self.code.copy(cx),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                cx.animations.gears.extend(self.medal.as_ref().map(MedalRow::arriving));
            }
            ScreenEvent::Hidden => self.take_name(cx),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.run => {
                self.standing = standing
            }
            _ => {}
        }
    }
}
