//! The Box: one path through all the games, as a chest of drawers with a level in each compartment.

pub mod chest;
pub mod contents;
mod course;
mod ending;
mod layout;
mod light;
mod note;
mod open_drawer;
pub mod progress;
mod unlocking;

use serde_json::{Value, json};

use self::{
    contents::{Compartment, Drawer, drawers},
    ending::Ending,
    layout::Layout,
    progress::Opening,
    unlocking::UNLOCKED,
};
use super::GameScreen;
use crate::{
    engine::{
        scene::{Key, Music, Node, Sound},
        tasks::Task,
        timeline::Gear,
        ui::{Button, Form, Input, InputResult, KeyName},
    },
    play::{
        Thumbnail, effects,
        screen::{Context, OpenScreen, Screen, ScreenEvent},
        session::SessionStart,
        view::effect_key,
    },
};

/// The group in the middle of the open drawer from which petals are thrown.
const EFFECTS: Key = Key::new("effects of the chest");

#[derive(Clone, Copy)]
pub enum Action {
    Play(&'static Compartment),
    Open(Opening),
    Home,
}

pub struct TheBox {
    /// The drawer that is pulled out.
    drawer: &'static Drawer,
    pictures: Task<Vec<Option<Thumbnail>>>,
    /// The compartment that the player has come from, which starts with the focus.
    wanted: Option<&'static Compartment>,
    /// What a key is about to open. Nothing can be chosen meanwhile.
    unlocking: Option<Opening>,
}

impl TheBox {
    /// Returns the Box, open where the player has got to.
    pub fn new(cx: &Context) -> Self {
        Self::at(progress::in_progress(cx), cx)
    }

    /// Starts a new run of a compartment at once, whether or not its drawer is open.
    pub fn start_at_once(compartment: &Compartment, cx: &mut Context) {
        course::begin(cx);
        GameScreen::open(SessionStart::New(cx.reseeded(&compartment.setup)), cx);
    }

    fn at(place: Option<(&'static Drawer, &'static Compartment)>, cx: &Context) -> Self {
        let (place, unlocking) = (place.filter(|it| it.0.is_open(cx)), Opening::due(cx));
        let drawer = unlocking.and_then(|it| it.opened_by(cx)).or(place.map(|it| it.0));
        let drawer = drawer.unwrap_or_else(|| progress::current_drawer(cx));
        Self { wanted: place.map(|it| it.1), unlocking, ..Self::showing(drawer, cx) }
    }

    fn showing(drawer: &'static Drawer, cx: &Context) -> Self {
        let (games, words) = (cx.games, cx.words.clone());
        let setups = Vec::from_iter(drawer.compartments.iter().map(|it| it.setup.clone()));
        let pictures =
            Task::for_each(setups, move |it, _| (games.get(it.game).thumbnail)(&it, &words).ok());
        Self { drawer, pictures, wanted: None, unlocking: None }
    }

    fn open(&mut self, opening: Opening, cx: &mut Context) {
        match opening {
            Opening::Drawer(drawer) => {
                *self = Self::showing(drawer, cx);
                cx.animations.cue(Sound::Drawer);
            }
            Opening::Ending => cx.open(Ending),
        }
    }

    fn finish_unlocking(&mut self, cx: &mut Context) {
        let Some(opening) = self.unlocking.take() else { return };
        Opening::note_shown(cx);
        self.open(opening, cx);
        if let Opening::Drawer(drawer) = opening {
            cx.notify(cx.words.with("box-opened", [("drawer", drawer.name(&cx.words).into())]));
            let petals = effects::confetti(EFFECTS, effect_key(), glam::Vec2::ZERO, 3.0);
            let joy = Gear::cue(Sound::Clear).and(petals.ornamental());
            cx.animations.play(open_drawer::filling(drawer).and(joy.after(0.25)));
        }
    }

    fn first_choice(&self, cx: &Context) -> &'static Compartment {
        let all = &self.drawer.compartments;
        let wanted = self.wanted.filter(|wanted| all.iter().any(|it| it.number == wanted.number));
        wanted.or_else(|| self.drawer.next_unfinished(0, cx)).unwrap_or(&all[0])
    }
}

impl Screen for TheBox {
    type Action = Action;
    const NAME: &'static str = "box";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let layout = Layout::new(cx.viewport, drawers(cx.games).len());
        let pictures = self.pictures.result().map_or(&[][..], Vec::as_slice);
        form.add(light::node(self.drawer, cx.viewport.whole()));
        note::add_heading(form, cx, layout.heading);
        note::add(form, cx, layout.note, self.drawer);
        form.add(chest::case(&layout, cx));
        open_drawer::add(form, cx, &layout, self.drawer, pictures);
        chest::add_fronts(form, cx, &layout, self.drawer, self.unlocking.map(chest::key));
        chest::add_lid(form, cx, layout.lid, matches!(self.unlocking, Some(Opening::Ending)));
        let middle = layout.open_drawer(self.drawer.index).0.centre();
        form.add(Node::group(EFFECTS).at(middle).unit(layout.case.width() / 6.0).order(3));
        match self.unlocking {
            Some(_) => form.controls.clear(),
            None => form.first_focus = Some(open_drawer::key(self.first_choice(cx))),
        }
        let home = Button::new(cx.words.get("home"), Action::Home).shortcut(KeyName::Escape);
        form.button(form.key("home"), layout.home, home.quiet());
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(compartment) => GameScreen::start(&compartment.setup, cx),
            Action::Open(opening) if opening.opened_by(cx).is_some_and(|it| it.lacking(cx) > 0) => {
                cx.animations.play(unlocking::refusal(chest::key(opening)));
                cx.notify(note::status(opening, cx));
            }
            Action::Open(opening) => self.open(opening, cx),
            Action::Home => cx.go_home(),
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        Vec::from_iter(match (self.unlocking, focused) {
            (Some(opening), _) | (None, Some(&Action::Open(opening))) => Some(match opening {
                Opening::Drawer(drawer) => OpenScreen::new(Self::showing(drawer, cx)),
                Opening::Ending => OpenScreen::new(Ending),
            }),
            (None, Some(Action::Play(compartment))) => GameScreen::preview(&compartment.setup, cx),
            (None, Some(Action::Home) | None) => None,
        })
    }

    /// A press skips the turning of the key.
    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        if self.unlocking.is_some() && matches!(input, Input::PointerDown | Input::Key(_)) {
            cx.animations.hurry = true;
            self.finish_unlocking(cx);
        }
        InputResult::Ignored
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                cx.is_guided = true;
                course::begin(cx);
                match self.unlocking {
                    Some(it) => {
                        cx.animations.play(unlocking::turning(chest::key(it), self.drawer.lamp()))
                    }
                    None => Opening::note_shown(cx),
                }
            }
            ScreenEvent::Signal(UNLOCKED) => self.finish_unlocking(cx),
            _ => {}
        }
    }

    fn music(&self, _: &Context) -> Option<Music> {
        Some(self.drawer.music())
    }

    fn report(&self, cx: &Context) -> Value {
        let drawer = |it: &Drawer| json!({ "name": it.name(&cx.words), "open": it.is_open(cx), "finished": it.finished(cx) });
        let compartment = |it: &Compartment| {
            json!({
                "number": it.number,
                "name": it.name(&cx.words),
                "idea": it.idea(&cx.words),
                "game": it.setup.game,
                "mode": it.setup.mode,
                "level": it.setup.level_name(),
                "finished": it.is_finished(cx),
                "medal": it.medal(cx),
            })
        };
        json!({
            "finished": progress::finished(cx),
            "drawer": self.drawer.index + 1,
            "drawers": Vec::from_iter(drawers(cx.games).iter().map(drawer)),
            "compartments": Vec::from_iter(self.drawer.compartments.iter().map(compartment)),
        })
    }
}
