//! How a run went. As in `confirm`, no button has the focus at first.

use glam::vec2;

use super::{
    Answer, Context, Screen, dialog,
    page::{GAP, ROW},
    rankings::Rankings,
};
use crate::{
    games::{catalog, hud::Summary, replays, session::Session},
    locale::Words,
    model::{Phase, Setup},
    scene::{Align, Node, Paint},
    store::{Reply, RunId, Standing},
    ui::{Button, Form, KeyName, Split, icons, label, panel},
};

#[derive(Clone)]
pub enum Action {
    Play(Setup),
    Rankings,
    Home,
}

pub struct RunResult {
    summary: Summary,
    setup: Setup,
    next_level: Option<Setup>,
    run: RunId,
    standing: Option<Standing>,
    is_assisted: bool,
}

impl RunResult {
    pub fn new(
        session: &dyn Session,
        run: RunId,
        standing: Option<Standing>,
        words: &Words,
    ) -> Self {
        let (setup, status) = (session.setup().clone(), session.status());
        let table = replays::table_of(&setup);
        let later = catalog::listing(setup.game)
            .choices()
            .into_iter()
            .skip_while(|choice| choice.table() != table)
            .nth(1);
        let next_level = later
            .map(|choice| choice.setup)
            .filter(|next| next.level.is_some() && status.phase == Phase::Won);
        Self {
            summary: session.summary(words),
            setup,
            next_level,
            run,
            standing,
            is_assisted: status.is_assisted,
        }
    }

    fn verdict(&self, words: &Words) -> Option<String> {
        match self.standing {
            _ if self.is_assisted => Some(words.get("result-assisted")),
            Some(standing) if standing.is_personal_best() => Some(words.get("result-best")),
            standing => standing.map(|standing| words.count("result-place", standing.place)),
        }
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
        let mut area = dialog::frame(form, cx, summary.title.clone(), 480.0, 280.0 + extras);
        if let Some(stars) = summary.stars {
            let middle = area.take_top(52.0, GAP).centre();
            for star in 0..3u8 {
                let place = middle + vec2(f32::from(star) - 1.0, 0.0) * 60.0;
                form.add(
                    Node::figure(form.key("star").at(star.into()), icons::star(52.0, star < stars))
                        .at(place),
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
            "verdict",
            label(self.verdict(words).unwrap_or_default(), 18.0).bold().accent().centred(),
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
        form.button(
            form.key("again"),
            area.take_top(ROW, GAP),
            again.shortcut(if is_chief { KeyName::Enter } else { KeyName::Character('R') }),
        );
        let last = area.take_top(ROW, 0.0).grid(2, 1, GAP);
        form.button(
            form.key("rankings"),
            last[0],
            Button::new(words.get("rankings"), Action::Rankings),
        );
        form.button(
            form.key("home"),
            last[1],
            Button::new(words.get("home"), Action::Home).shortcut(KeyName::Escape),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(setup) => cx.answer(Answer::Play(setup)),
            Action::Rankings => cx.open(Rankings::new(Some(replays::table_of(&self.setup)))),
            Action::Home => cx.go_home(),
        }
    }

    fn hear(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Recorded { run, standing, .. } = reply
            && *run == self.run
        {
            self.standing = *standing;
        }
    }
}
