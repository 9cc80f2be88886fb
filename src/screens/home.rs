//! The Box and the games, the machine that their medals build, and the way to everything else.

mod bay;
mod box_bay;
mod gears;
mod header;
pub mod machine;
mod miniature;
mod opening;
mod today;
pub mod train;

use std::cell::OnceCell;

use glam::vec2;
use serde_json::{Map, Value, json};

use self::{bay::Bay, machine::Machine, miniature::Miniature, opening::Casing};
use super::{
    GameScreen,
    choose::Choose,
    code::EnterCode,
    daily::{self, Daily},
    gallery::Gallery,
    game_medals::{GameMedals, stored_medals},
    records::Records,
    saved_runs::SavedRuns,
    settings::SettingsScreen,
    the_box::{TheBox, progress},
};
use crate::{
    engine::{
        scene::{Align, Paint, Rect, Scene},
        tasks::Task,
        timeline::Gear,
        ui::{Form, Split, Viewport, label, plates},
    },
    play::{
        GameDef, Thumbnail, effects,
        screen::{Context, IdleStep, OpenScreen, Request, Screen, ScreenEvent},
    },
    rules::{GameId, Medal},
};

#[derive(Clone, Copy)]
pub enum Action {
    TheBox,
    Game(&'static GameDef),
    Continue(&'static GameDef),
    PlayDaily(GameId),
    Daily,
    Code,
    Records,
    Themes,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Home {
    posters: OnceCell<Vec<Option<Thumbnail>>>,
    /// How many times a theme had been applied when that was last looked at.
    theme_changes: u32,
    /// Each game's medals, as last counted. The machine is shown only once they are known.
    medals: Option<Vec<GameMedals>>,
    counting: Task<Vec<GameMedals>>,
    /// The games whose daily puzzle was done when this screen was last on view.
    stamped: Vec<GameId>,
    is_covered: bool,
    /// The miniature in the bay that has the focus, once it has begun to play.
    miniature: Option<Miniature>,
}

struct Layout {
    title: Rect,
    slip: Rect,
    links: Rect,
    /// The inside of the box, and the width of the frame round it.
    inside: Rect,
    frame: f32,
}

impl Layout {
    fn new(viewport: Viewport) -> Self {
        let mut page =
            viewport.page().inset(-36.0, -24.0).intersection(viewport.whole().inset(12.0, 10.0));
        if viewport.is_wide {
            page = Rect::around(page.centre(), page.size().min(page.width() * vec2(1.0, 0.64)));
        }
        let mut top = page.take_top(viewport.pick(74.0, 56.0), viewport.pick(12.0, 6.0));
        let title = top.take_left(viewport.pick(190.0, 140.0), viewport.pick(20.0, 8.0));
        let links = top.take_right(top.width().min(360.0), 16.0);
        let slip = match viewport.is_wide {
            true => Rect::around(top.centre(), vec2(top.width().min(570.0), top.height())),
            false => page.take_top(72.0, 10.0),
        };
        let frame = viewport.pick(21.0, 13.0);
        Self { title, slip, links, inside: page.grown(-frame).rounded(), frame }
    }
}

fn medals_won(medals: &[GameMedals]) -> usize {
    medals.iter().flat_map(|own| own.won()).count()
}

impl Home {
    pub fn new(cx: &Context) -> Self {
        let mut home = Self::default();
        home.count_medals(cx);
        home
    }

    /// Returns the animation in which the closed box unfolds into this screen.
    pub fn opening(cx: &Context) -> Gear {
        let Layout { inside, frame, .. } = Layout::new(cx.viewport);
        Casing::new(inside.size(), frame).opening(cx)
    }

    pub fn is_opening(scene: &Scene) -> bool {
        scene.contains(opening::LID)
    }

    fn count_medals(&mut self, cx: &Context) {
        let (games, held) = (cx.games, stored_medals(cx));
        self.stamped = daily::today(cx).done(cx);
        self.counting =
            Task::spawn(move || games.iter().map(|it| GameMedals::of(it, &held)).collect());
    }

    /// Animates the medals that have been won since `before`, and their cogs.
    fn celebrate(&self, before: &[GameMedals], cx: &mut Context) {
        let now = self.medals.iter().flatten();
        for (game, (before, now)) in cx.games.iter().zip(before.iter().zip(now)) {
            for medal in now.won().filter(|&medal| !before.has(medal)) {
                cx.animations.play(effects::pop_in(gears::key(game, medal)).after(0.3));
            }
        }
        let had = medals_won(before);
        if self.gears() > had {
            cx.animations.play(self.machine(cx).arrival(had));
        }
    }

    fn gears(&self) -> usize {
        self.medals.as_deref().map_or(0, medals_won)
    }

    fn machine(&self, cx: &Context) -> Machine {
        Machine::new(self.gears(), cx.games.len() * Medal::ALL.len())
    }

    /// Adds the machine's progress, and advice for the lit game or else the one nearest a medal.
    fn caption(
        &self,
        medals: &[GameMedals],
        cx: &Context,
        form: &mut Form<Action>,
        mut area: Rect,
    ) {
        let (words, games) = (&cx.words, || cx.games.iter().zip(medals));
        let (won, all) = (self.gears() as u32, (medals.len() * Medal::ALL.len()) as u32);
        let nearest = || games().filter_map(|it| Some((it.1.lacking()?, it))).min_by_key(|it| it.0);
        let advised =
            games().find(|(game, _)| bay::is_lit(game, form)).or_else(|| Some(nearest()?.1));
        let advice = advised.map(|(game, own)| own.advice(game, words)).unwrap_or_default();
        let (place, side) = match cx.viewport.is_wide {
            true => (area.take_right(area.width() * 0.45, 12.0), Align::End),
            false => (area.take_bottom(area.height() * 0.45, 0.0), Align::Start),
        };
        let size = cx.viewport.pick(20.0, 17.0);
        let count = words.with("gears-won", [("n", won.into()), ("all", all.into())]);
        form.text("gears", label(count, size).heavy().accent(), area.take_left(size * 8.0, 8.0));
        let outlook =
            if won == 0 { words.get("gears-none") } else { words.count("gears-left", all - won) };
        form.text("outlook", label(outlook, size * 0.78).quiet(), area);
        form.text("advice", label(advice, size * 0.78).align(side), place);
    }
}

impl Screen for Home {
    type Action = Action;
    const NAME: &'static str = "home";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, machine) = (cx.viewport, self.machine(cx));
        let Layout { title, slip, links, inside: whole, frame } = Layout::new(viewport);
        header::title(form, cx, title);
        today::add(form, cx, slip);
        header::links(form, cx, links);
        let (header, mut inside) = (std::mem::take(&mut form.nodes), whole);
        form.add(plates::frame(form.key("box"), inside, frame));

        let (caption, margin) = (viewport.pick(30.0, 42.0), viewport.pick(10.0, 7.0));
        let works = (inside.width() - 2.0 * margin) * machine.size().y / machine.size().x;
        let floor = inside.take_bottom(caption + works + 2.0 * margin, viewport.pick(4.0, 2.0));
        form.add(plates::floor(form.key("floor"), floor, frame, Paint::Machine));

        let posters = self.posters.get_or_init(|| {
            cx.games.iter().map(|game| (game.thumbnail)(&(game.poster)(), &cx.words).ok()).collect()
        });
        let places = bay::places(inside, cx);
        box_bay::add(form, cx, places[0]);
        for (index, (game, &place)) in cx.games.iter().zip(&places[1..]).enumerate() {
            let medals = self.medals.as_ref().map(|all| all[index]);
            let poster = posters[index].as_ref();
            let playing = self.miniature.as_ref().filter(|it| it.game.id == game.id);
            let playing = poster.zip(playing).map(|(poster, it)| poster.holding(it.pieces()));
            Bay { game, picture: playing.as_ref().or(poster), medals }.add(form, cx, place);
        }
        form.nodes.extend(bay::fittings(form.key("fitting"), &places));
        let latest = cx.store.latest_save().map(|save| cx.games.get(save.replay.setup.game));
        // A run of the Box goes on from the Box, so that its result leads to the next compartment.
        let latest = latest.filter(|_| progress::in_progress(cx).is_none());
        form.first_focus = Some(latest.map_or(box_bay::KEY, bay::continue_key));

        if let Some(medals) = &self.medals {
            let mut area = floor.grown(-margin);
            self.caption(medals, cx, form, area.take_top(caption, 0.0).inset(margin, 0.0));
            form.add(machine.node(area));
        }
        form.nodes = opening::groups(header, std::mem::take(&mut form.nodes), whole).into();
    }

    fn idle(&mut self, step: &IdleStep, focused: Option<&Action>, cx: &Context) -> bool {
        let game = match focused {
            Some(&(Action::Game(game) | Action::Continue(game))) => Some(game),
            _ => None,
        };
        let game = game.filter(|game| game.demonstration.is_some());
        let playing = self.miniature.as_ref().map(|it| it.game.id);
        let has_moved = playing != game.map(|it| it.id);
        if has_moved {
            self.miniature = game.and_then(|game| Miniature::new(game, cx));
        }
        self.miniature.as_mut().is_some_and(|it| it.advance(step, cx)) || has_moved
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::TheBox => cx.open(TheBox::new(cx)),
            Action::Game(game) => Choose::open(game, cx),
            Action::Continue(game) => SavedRuns::open(game, cx),
            Action::PlayDaily(game) => GameScreen::start(&daily::today(cx).setup(game), cx),
            Action::Daily => cx.open(Daily::new(cx)),
            Action::Code => cx.open(EnterCode::default()),
            Action::Records => cx.open(Records::new(None)),
            Action::Themes => cx.open(Gallery::default()),
            Action::Settings => cx.open(SettingsScreen::default()),
            Action::Quit => cx.request(Request::Quit),
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        Vec::from_iter(match focused {
            Some(Action::TheBox) => Some(OpenScreen::new(TheBox::new(cx))),
            Some(Action::Game(game)) => Choose::preview(game, cx),
            Some(Action::Continue(game)) => {
                let save = cx.store.saves_of(game.id).next();
                save.and_then(|save| GameScreen::preview(&save.replay.setup, cx))
            }
            Some(Action::Daily) => Some(OpenScreen::new(Daily::new(cx))),
            Some(Action::Code) => Some(OpenScreen::new(EnterCode::default())),
            Some(Action::Records) => Some(OpenScreen::new(Records::new(None))),
            Some(Action::Settings) => Some(OpenScreen::new(SettingsScreen::default())),
            Some(Action::PlayDaily(_) | Action::Themes | Action::Quit) | None => None,
        })
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                let before = std::mem::take(&mut self.stamped);
                // A board shrinks into a miniature that stands at its start.
                self.miniature = None;
                self.is_covered = false;
                self.count_medals(cx);
                for &game in self.stamped.iter().filter(|game| !before.contains(game)) {
                    cx.animations.play(today::stamping(game));
                }
            }
            ScreenEvent::Hidden => {
                // Midnight may have passed since the screen was shown.
                (self.is_covered, self.stamped) = (true, daily::today(cx).done(cx));
            }
            ScreenEvent::WorkDone => {
                // A new theme may have its own words for the pieces.
                if std::mem::replace(&mut self.theme_changes, cx.themes.changes)
                    != cx.themes.changes
                {
                    self.posters.take();
                }
                // A count that ends under another screen is dropped, so that no cog arrives unseen.
                let counted =
                    self.counting.take().filter(|_| !self.is_covered || self.medals.is_none());
                if let Some(before) = counted.and_then(|medals| self.medals.replace(medals)) {
                    self.celebrate(&before, cx);
                }
            }
            _ => {}
        }
    }

    fn report(&self, cx: &Context) -> Value {
        let games = cx.games.iter().zip(self.medals.iter().flatten());
        let highest = games.map(|(game, it)| (game.id.to_string(), json!(it.won().next_back())));
        json!({ "game_medals": Map::from_iter(highest), "machine_gears": self.gears() })
    }
}
