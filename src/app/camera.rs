//! Carries the view from one screen to the next, so that none simply replaces another.
//!
//! A page grows out of the miniature that was chosen, and shrinks into it on the way back. A page
//! that has no such place is pulled in like a drawer, and a dialog rises from below. Only the
//! picture travels: the new screen has the input at once, at the places where it will rest.

mod flight;

use self::flight::{Board, Flight, Travel};
use super::stack::{Stack, Turn};
use crate::{
    engine::{
        scene::{Change, Content, Key, Motion, Node, Pose, Property, Scene, SceneDiff, Sound},
        timeline::{Gear, Timeline},
    },
    play::{
        screen::{Context, OpenScreen},
        view::WINGS,
    },
};

/// A screen that is on view.
#[derive(Clone, Copy)]
struct Shot {
    key: Key,
    is_dialog: bool,
    slides_in: bool,
    board: Option<Board>,
    /// The node with which a dialog dims the page, if it has one.
    veil: Option<Key>,
}

#[derive(Default)]
pub struct Camera {
    /// The page and then any dialog, as they were last described.
    shots: Vec<Shot>,
    /// The screens that are still on their way out, each with the scope that its keys now have.
    leaving: Vec<(Key, Key)>,
    departures: usize,
    /// How the page was turned, if that has happened since it was last described.
    pub turn: Option<Turn>,
}

/// A screen that has just been taken out of the description.
struct Departure {
    shot: Shot,
    scope: Key,
}

impl Shot {
    fn of(screen: &OpenScreen, layer: &Node, cx: &Context) -> Self {
        let whole = cx.viewport.whole();
        let is_veil = |node: &&Node| match node.props.content {
            Content::SolidRect(rect, _) => rect.union(whole) == rect,
            _ => false,
        };
        let hinge = |wing: Key| {
            let node = layer.find(wing)?;
            Some((wing, node.pose.get(Property::Position) * cx.viewport.unit))
        };
        let board = screen.board().map(|board| {
            let (tray, grid) = board.place(cx);
            let frame = tray.outside().scaled(grid.pitch).moved(grid.origin);
            Board { frame, wings: WINGS.map(hinge) }
        });
        Self {
            key: screen.key,
            is_dialog: screen.is_dialog,
            slides_in: screen.slides_in,
            board,
            veil: layer.children.iter().find(is_veil).map(|node| node.key),
        }
    }
}

impl Camera {
    /// Makes `layers` the scene's resting state, and starts the flights of the screens that come
    /// and go. The layers begin with those of the screens that `stack` has on view.
    pub fn follow(
        &mut self,
        layers: Vec<Node>,
        stack: &Stack,
        cx: &Context,
        scene: &mut Scene,
        timeline: &mut Timeline,
    ) {
        let shots = stack.on_view().zip(&layers).map(|(screen, layer)| Shot::of(screen, layer, cx));
        let before = std::mem::replace(&mut self.shots, shots.collect());
        let has = |shots: &[Shot], shot: &Shot| shots.iter().any(|it| it.key == shot.key);
        let arriving = Vec::from_iter(self.shots.iter().copied().filter(|it| !has(&before, it)));
        let turn = self.turn.take().unwrap_or_default();
        // The first screen is shown whole, with no entrance.
        if before.is_empty() {
            return timeline.follow(layers, scene);
        }

        let opened_from = turn.miniature.and_then(|key| Some((key, scene.resting_bounds(key)?)));
        let gone = Vec::from_iter(before.into_iter().filter(|it| !has(&self.shots, it)));
        let gone = Vec::from_iter(gone.into_iter().map(|it| self.retire(it, scene, timeline)));
        timeline.follow(layers, scene);

        let flight = Flight {
            viewport: cx.viewport,
            seconds: timeline.seconds_of(Motion::Camera),
            is_calm: cx.settings.comfort.reduced_motion,
        };
        let page_change = gone.iter().find(|it| !it.shot.is_dialog).zip(arriving.first());
        if let Some((old, new)) = page_change {
            let miniature = turn.miniature.or(stack.page().focused_miniature());
            let returns_to = miniature.filter(|_| turn.miniature.is_some() || turn.is_new);
            let returns_to = returns_to.and_then(|key| Some((key, scene.resting_bounds(key)?)));
            let [leaves, arrives] = match (turn.is_back, opened_from, returns_to) {
                (false, Some((key, place)), _) => {
                    flight.inwards(place, new.board, key.within(old.scope))
                }
                (true, _, Some((key, place))) => {
                    flight.outwards(place, old.shot.board.map(|it| it.within(old.scope)), key)
                }
                (is_back, ..) => {
                    timeline.add(Gear::cue(Sound::Drawer));
                    flight.across(is_back, old.shot.board.is_some() && new.board.is_some())
                }
            };
            let gear = Self::departure(old, leaves).and(self.arrival(new, arrives, scene));
            // Play must not hurry the camera, and the next turn must find it where it has got to.
            timeline.add(gear.in_background());
        }
        for old in gone.iter().filter(|it| it.shot.is_dialog) {
            let veil = old.shot.veil.map(|key| key.within(old.scope));
            timeline.add(Self::departure(old, flight.dialog(old.shot.slides_in, veil)));
        }
        for new in arriving.iter().filter(|it| it.is_dialog) {
            timeline.add(self.arrival(new, flight.dialog(new.slides_in, new.veil), scene));
        }
    }

    fn retire(&mut self, shot: Shot, scene: &mut Scene, timeline: &mut Timeline) -> Departure {
        self.departures += 1;
        let scope = Key::new("leaving").at(self.departures);
        self.leaving.retain(|&(key, scope)| scene.contains(key.within(scope)));
        self.leaving.push((shot.key, scope));
        timeline.commit(SceneDiff(vec![Change::Retire { key: shot.key, scope }]), scene);
        Departure { shot, scope }
    }

    fn departure(Departure { shot, scope }: &Departure, travel: Travel) -> Gear {
        let key = shot.key.within(*scope);
        travel.away(key).then(Gear::Despawn(key))
    }

    /// Brings a screen in. If it is still on its way out, it turns round where it is.
    fn arrival(&self, shot: &Shot, travel: Travel, scene: &mut Scene) -> Gear {
        let mut scopes = self.leaving.iter().filter(|it| it.0 == shot.key).map(|it| it.1);
        let scope = scopes.find(|&scope| scene.contains(shot.key.within(scope)));
        let reached = |key: Key| -> Option<Pose> { scene.shown(key.within(scope?)).copied() };
        let gear = travel.home(shot.key, reached);
        let copies = scope.map(|scope| Change::Remove(shot.key.within(scope)));
        scene.apply(SceneDiff(Vec::from_iter(copies)));
        gear
    }
}
