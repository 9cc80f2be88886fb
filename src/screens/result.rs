//! How a run went. As in `confirm`, no button has the focus at first.

use glam::vec2;

use super::{code::Code, daily, rankings::Rankings, review::Review, run_saver::RunSaver};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Key, Node, Paint, Sound},
        timeline::Gear,
        ui::{Button, Form, KeyName, Split, effects, icons, label, panel},
    },
    play::{
        hud::Summary,
        screen::{
            Answer, Context, Request, Screen, ScreenEvent, dialog,
            page::{GAP, ROW},
        },
        session::Session,
    },
    rules::{Phase, Setup, run::Replay},
    store::{Reply, RunId, Standing},
};

const STAR: Key = Key::new("result-star");

#[derive(Clone)]
pub enum Action {
    Play(Setup),
    Review,
    Edit,
    Rankings,
    Home,
    CopyCode,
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
    is_assisted: bool,
    is_too_long: bool,
}

impl RunResult {
    pub fn new(
        session: &dyn Session,
        saver: &RunSaver,
        standing: Option<Standing>,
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
        // Praise for a solution that was shown would ring false.
        if status.is_assisted {
            (summary.remark, summary.stars) = (None, None);
        }
        if setup.daily_date() == Some(cx.today()) && status.outcome.is_some() && !status.is_assisted
        {
            let streak = Some(cx.words.count("daily-streak", daily::streak(cx)));
            summary.remark = summary.remark.or(streak);
        }
        Self {
            summary,
            code: Code::of(&setup),
            setup,
            next_level,
            reviewable: session.coach_report().map(|_| session.replay(&cx.settings.player)),
            run: saver.run,
            standing,
            is_too_long: saver.is_too_long,
            is_assisted: status.is_assisted,
        }
    }

    fn standing_text(&self, words: &Localizer) -> Option<String> {
        if self.is_assisted {
            return Some(words.get("result-assisted"));
        }
        if self.is_too_long {
            return Some(words.get("result-too-long"));
        }
        let Standing { place, is_personal_best } = self.standing?;
        let place = words.count("result-place", place);
        Some(if is_personal_best {
            words.with("result-best", [("place", place.into())])
        } else {
            place
        })
    }

    /// The stars that were earned pop up in turn.
    fn stars_arriving(&self) -> Gear {
        let pop = |star: u8| {
            effects::pop_in(STAR.at(star.into())).and(Gear::cue(Sound::Chime.raised(star)))
        };
        Gear::stagger(0.18, (0..self.summary.stars.unwrap_or(0)).map(pop)).after(0.15)
    }
}

impl Screen for RunResult {
    type Action = Action;
    const NAME: &'static str = "result";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, summary) = (&cx.words, &self.summary);
        let extras = summary.stars.map_or(0.0, |_| 64.0)
            + summary.remark.as_ref().map_or(0.0, |_| 30.0)
            + self.next_level.as_ref().map_or(0.0, |_| ROW + GAP);
        let mut area = dialog::frame(
            form,
            cx,
            summary.title.clone(),
            480.0,
            280.0 + GAP + Code::HEIGHT + extras,
        );
        if let Some(stars) = summary.stars {
            let middle = area.take_top(52.0, GAP).centre();
            for star in 0..3u8 {
                let place = middle + vec2(f32::from(star) - 1.0, 0.0) * 60.0;
                form.add(
                    Node::figure(STAR.at(star.into()), icons::star(52.0, star < stars)).at(place),
                );
            }
        }
        let places = area.take_top(104.0, GAP).grid(summary.figures.len(), 1, GAP);
        for (index, ((name, value), rect)) in summary.figures.iter().zip(places).enumerate() {
            let (key, mut inside) = (form.key("figure").at(index), rect.inset(14.0, 14.0));
            form.add(Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped());
            form.add(
                label(name, 13.0)
                    .bold()
                    .quiet()
                    .tracked(0.07)
                    .centred()
                    .node(key.part("name"), inside.take_top(20.0, 0.0)),
            );
            form.add(label(value, 44.0).heavy().centred().node(key.part("value"), inside));
        }
        if let Some(remark) = &summary.remark {
            form.text(
                "remark",
                label(remark, 17.0).centred().wrapped(Align::Centre),
                area.take_top(30.0, 0.0),
            );
        }
        form.text(
            "standing",
            label(self.standing_text(words).unwrap_or_default(), 18.0).bold().accent().centred(),
            area.take_top(30.0, 18.0),
        );

        if let Some(next) = &self.next_level {
            let button = Button::new(words.get("next-level"), Action::Play(next.clone()))
                .shortcut(KeyName::Enter);
            form.button(form.key("next"), area.take_top(ROW, GAP), button.primary(true));
        }
        let is_chief = self.next_level.is_none();
        let again = Button::new(words.get("play-again"), Action::Play(self.setup.clone()))
            .primary(is_chief);
        let row = area.take_top(ROW, GAP).grid(1 + usize::from(self.reviewable.is_some()), 1, GAP);
        form.button(
            form.key("again"),
            row[0],
            again.shortcut(if is_chief { KeyName::Enter } else { KeyName::Character('R') }),
        );
        if let Some(&place) = row.get(1) {
            let review = Button::new(words.get("review"), Action::Review);
            form.button(form.key("review"), place, review.shortcut(KeyName::Character('C')));
        }
        let last = area.take_top(ROW, GAP).grid(2, 1, GAP);
        let (name, action, letter) = match (cx.games.get(self.setup.game).editor, &self.setup.board)
        {
            (Some(_), Some(_)) => ("editor", Action::Edit, 'E'),
            _ => ("rankings", Action::Rankings, 'L'),
        };
        form.button(
            form.key(name),
            last[0],
            Button::new(words.get(name), action).shortcut(KeyName::Character(letter)),
        );
        form.button(
            form.key("home"),
            last[1],
            Button::new(words.get("home"), Action::Home).shortcut(KeyName::Escape),
        );
        self.code.add(form, area.take_top(Code::HEIGHT, 0.0), Action::CopyCode);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(setup) => cx.answer(Answer::Play(setup)),
            Action::Rankings => cx.open(Rankings::new(Some(self.setup.table()), cx.games)),
            Action::Review => self.reviewable.iter().for_each(|replay| Review::open(replay, cx)),
            Action::Edit => {
                let open = cx.games.get(self.setup.game).editor;
                let editor = open.map(|open| open(self.setup.board.as_deref(), cx));
                cx.requests.push(Request::FromHome(editor));
            }
            Action::Home => cx.go_home(),
            Action::CopyCode => self.code.copy(cx),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => cx.animations.play(self.stars_arriving()),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.run => {
                self.standing = standing
            }
            _ => {}
        }
    }
}
