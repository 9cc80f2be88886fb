//! The dialog in which the player chooses whom to race. Each row says whether that race is ranked.

use std::path::Path;

use glam::vec2;

use super::rival::{Help, Rival};
use crate::{
    engine::{
        scene::{Align, Key, Node, Paint, Rect},
        tasks::Task,
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        menu,
        screen::{
            Context, Screen, ScreenEvent,
            file_dialog::FileDialog,
            page::{self, GAP, ROW},
        },
    },
    rules::{
        Medal, Outcome, Setup,
        run::{Rejection, Replay},
    },
    screens::{GameScreen, board_frame::rival_wing::crest, daily_ranking, dialog},
    store::{self, EntryId, Reply, RunId, Scope},
};

const CARD: f32 = 60.0;
const NOTE: f32 = 62.0;

#[derive(Clone, Copy)]
pub enum Action {
    Race(usize),
    OpenFile,
    Back,
}

pub struct Rivals {
    /// The level to race on. A guest brings its own.
    setup: Setup,
    guest: Option<Replay>,
    /// A guest's replay, while it is being played through.
    checking: Task<Result<Replay, Rejection>>,
    own_best: Option<Replay>,
    /// The player's best run, until the store has sent it.
    awaited: Option<EntryId>,
    /// Those who can be raced, in the order of their rows.
    rows: Vec<Rival>,
    file_dialog: FileDialog,
}

impl Rivals {
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            guest: None,
            checking: Task::default(),
            own_best: None,
            awaited: None,
            rows: Vec::new(),
            file_dialog: FileDialog::default(),
        }
    }

    /// Offers a replay first, once it has proved true.
    pub fn with_guest(replay: Replay) -> Self {
        let mut rivals = Self::new(&replay.setup);
        rivals.check(replay);
        rivals
    }

    /// Whether runs of this setup have results to race.
    pub fn are_offered(setup: &Setup, cx: &Context) -> bool {
        cx.games.get(setup.game).is_ranked(setup)
    }

    fn check(&mut self, replay: Replay) {
        self.checking = Task::spawn(move || Rival::check(&replay).map(|()| replay));
    }

    fn read(&mut self, file: &Path, cx: &mut Context) {
        let name = |setup: &Setup| cx.words.get(&cx.games.get(setup.game).message("name")).into();
        match store::read_replay(file, &cx.games.ids()) {
            Ok(replay) if replay.setup.game == self.setup.game => self.check(replay),
            Ok(replay) => {
                let games = [("other", name(&replay.setup)), ("game", name(&self.setup))];
                cx.notify(cx.words.with("notice-race-other-game", games))
            }
            Err(cause) => cx.notify_of("notice-race-damaged", cause),
        }
    }

    fn take_guest(&mut self, cx: &mut Context) {
        match self.checking.take() {
            Some(Ok(replay)) => {
                if replay.setup.table() != self.setup.table() {
                    self.own_best = None;
                    cx.store.request_table(Scope::Local, replay.setup.table());
                }
                (self.setup, self.guest) = (replay.setup.clone(), Some(replay));
            }
            Some(Err(Rejection::FalseResult { .. })) => {
                cx.notify(cx.words.get("notice-race-false"))
            }
            Some(Err(Rejection::NoResult)) => cx.notify(cx.words.get("notice-race-no-result")),
            Some(Err(cause)) => cx.notify_of("notice-race-damaged", cause),
            None => {}
        }
    }

    fn on_reply(&mut self, reply: &Reply, cx: &Context) {
        match reply {
            Reply::Table { scope: Scope::Local, table, entries: Ok(entries) }
                if *table == self.setup.table() =>
            {
                self.awaited = Rival::best_entry(entries, &cx.settings.player).map(|it| it.id);
                self.awaited.into_iter().for_each(|id| cx.store.request_replay(Scope::Local, id));
            }
            Reply::Replay { scope: Scope::Local, id, replay: Ok(replay) }
                if self.awaited == Some(*id) && replay.setup.table() == self.setup.table() =>
            {
                self.own_best = Some((**replay).clone())
            }
            _ => {}
        }
    }

    /// Fills the rows. A guest that is the player's best has only that one.
    fn list(&mut self, cx: &Context) {
        let game = cx.games.get(self.setup.game);
        let has_house = game.house_rival.is_some() && (game.medals)(self.setup.table()).is_some();
        let guest = self.guest.clone().map(|guest| Rival::of(guest, self.own_best.as_ref()));
        let guest = guest.filter(|rival| matches!(rival, Rival::Guest(_)));
        let house = Medal::ALL.map(Rival::House).into_iter().filter(|_| has_house);
        self.rows = guest
            .into_iter()
            .chain(self.own_best.clone().map(Rival::OwnBest))
            .chain(house)
            .collect();
    }

    /// Whether the level is a day's puzzle on which no new run is ranked, with or without a rival.
    fn is_practice(&self, cx: &Context) -> bool {
        daily_ranking::why_unranked(&self.setup, RunId::fresh(), cx).is_some()
    }

    /// Explains what a race shows, and what it costs.
    fn terms(&self, rival: &Rival, cx: &Context) -> String {
        let help = rival.help(&self.setup);
        cx.words.get(match help {
            Some(_) if daily_ranking::would_help_cost(&self.setup, cx) => "race-terms-daily",
            Some(Help::Solution) => "race-terms-solution",
            Some(Help::SeenDeal) => "race-terms-seen",
            Some(Help::OldRules) => "race-terms-old-rules",
            None if self.is_practice(cx) => "race-terms-practice",
            None if rival.medal().is_some() => "race-terms-fresh",
            None => "race-terms-own",
        })
    }

    fn card(&self, form: &mut Form<Action>, row: usize, rect: Rect, cx: &Context) {
        let (key, rival, words) = (row_key(row), &self.rows[row], &cx.words);
        let mut inside = Rect::sized(rect.size()).inset(14.0, 8.0);
        let crest = Node::figure(key.part("crest"), crest(rival.medal(), 40.0));
        let crest = crest.at(inside.take_left(40.0, 12.0).centre());
        let is_ranked = rival.help(&self.setup).is_none() && !self.is_practice(cx);
        let tag = words.get(if is_ranked { "race-ranked" } else { "race-assisted" });
        let paint = if is_ranked { Paint::Accent } else { Paint::TextQuiet };
        let tag_place = inside.take_right(92.0, 6.0);
        let detail = match (rival.medal(), rival.replay().and_then(|replay| replay.result)) {
            (Some(medal), _) => words.get(&format!("rival-{}-blurb", medal.message())),
            (None, Some(best @ Outcome::Score { .. })) => menu::progress_text(best.figure(), words),
            (None, result) => result.map_or(String::new(), |it| page::outcome_text(it, words)),
        };
        let parts = vec![
            crest,
            label(&detail, 14.0).quiet().node(key.part("detail"), inside.take_bottom(19.0, 0.0)),
            label(rival.name(words), 20.0).heavy().node(key.part("name"), inside),
            label(&tag, 15.0).bold().right().paint(paint).node(key.part("tag"), tag_place),
        ];
        form.card(key, rect, rival.name(words), Action::Race(row), parts);
        form.remark(words.side_by_side([detail, self.terms(rival, cx)]));
    }
}

/// Rows are known by their places, so the focus stays on the first as others arrive above it.
fn row_key(row: usize) -> Key {
    Key::new("rival-row").at(row)
}

impl Screen for Rivals {
    type Action = Action;
    const NAME: &'static str = "rivals";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, game) = (&cx.words, cx.games.get(self.setup.game));
        let height = 28.0 + self.rows.len() as f32 * (CARD + 8.0) + NOTE + ROW;
        let mut area = dialog::frame(form, cx, words.get("race-choose"), 540.0, height);
        let level = game.level_title(self.setup.table(), words);
        let level = level.unwrap_or_else(|| words.get(&game.mode_message(self.setup.mode)));
        let title = words.side_by_side([words.get(&game.message("name")), level]);
        let place = area.take_top(22.0, 6.0).moved(vec2(0.0, -6.0));
        form.text("level", label(title, 16.0).bold().centred(), place);
        let mut explained = None;
        for (row, rival) in self.rows.iter().enumerate() {
            self.card(form, row, area.take_top(CARD, 8.0), cx);
            form.first_focus.get_or_insert(row_key(row));
            explained = explained.or(form.is_lit(row_key(row)).then_some(rival));
        }
        let mut buttons = area.take_bottom(ROW, 6.0);
        let note = explained.map_or(words.get("race-terms-file"), |rival| self.terms(rival, cx));
        form.text("terms", label(note, 15.0).centred().wrapped(Align::Centre), area);
        let back = Button::new(words.get("back"), Action::Back).shortcut(KeyName::Escape);
        let back_place = buttons.take_right(140.0, GAP);
        form.button(
            form.key("file"),
            buttons,
            Button::new(words.get("race-file"), Action::OpenFile),
        );
        form.button(form.key("back"), back_place, back);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Race(row) => GameScreen::race(self.rows[row].clone(), &self.setup, cx),
            Action::OpenFile => {
                self.file_dialog.ask_to_open(cx.words.get("replay-files"), ["json"])
            }
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => cx.store.request_table(Scope::Local, self.setup.table()),
            ScreenEvent::Reply(reply) => self.on_reply(reply, cx),
            ScreenEvent::File(file) => self.read(file, cx),
            ScreenEvent::WorkDone => {
                self.file_dialog.open_chosen(cx);
                self.take_guest(cx);
            }
            _ => return,
        }
        self.list(cx);
    }
}
