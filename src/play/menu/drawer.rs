//! An open drawer, seen in perspective from the front. It knows nothing of what it holds.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Key, Motion, Node, Paint, Rect, Transition},
        ui::{Form, Split, cabinet},
    },
    play::{floor::Floor, screen::Context},
};

/// How wide the far end of the floor looks, as a share of the near end.
const FAR_END: f32 = 0.95;

/// How far the shadow of the front reaches below it, in points.
const SHADOW: f32 = 24.0;

/// When a description has a drawer with a new key, the old drawer slides shut and this one opens.
pub struct Drawer {
    pub key: Key,
    /// The room that the open drawer takes. It slides out from under the top of this.
    pub rect: Rect,
    pub lining: Paint,
}

/// The places on a drawer's front: the line on its name plate, and a button's place on each side.
pub struct Lettering {
    pub line: Rect,
    pub left: Rect,
    pub right: Rect,
}

impl Drawer {
    /// Adds the drawer. `fill` adds its contents, given the area of its floor. That area is in the
    /// floor's own plane, so everything in it leans with the drawer. `letter` then adds whatever
    /// stands on the front and on its name plate.
    pub fn add<A>(
        self,
        form: &mut Form<A>,
        cx: &Context,
        fill: impl FnOnce(&mut Form<A>, Rect),
        letter: impl FnOnce(&mut Form<A>, Lettering),
    ) {
        let (Self { key, rect, lining }, viewport) = (self, cx.viewport);
        let mut seen = rect;
        let mut front = seen.take_bottom(viewport.pick(66.0, 54.0), 0.0);
        let floor = Floor::filling(seen.inset(viewport.pick(16.0, 3.0), 0.0), FAR_END);
        let (first_node, first_control) = (form.nodes.len(), form.controls.len());

        let (mut inside, side) = (floor.area, viewport.pick(13.0, 7.0));
        let sides = [
            inside.take_left(side, 0.0),
            inside.take_right(side, 0.0),
            inside.take_bottom(side * 0.6, 0.0),
        ];
        form.add(cabinet::silk(key.part("lining"), inside.grown(1.0), lining));
        for (index, side) in sides.into_iter().enumerate() {
            form.add(cabinet::rail(key.part("side").at(index), side));
        }
        inside.min.y += viewport.pick(22.0, 12.0);
        inside.max.y -= 6.0;
        fill(form, inside.inset(viewport.pick(14.0, 4.0), 0.0));
        for control in &mut form.controls[first_control..] {
            control.rect = floor.on_screen(control.rect);
        }
        let contents = floor.node(key.part("floor")).children(form.nodes.split_off(first_node));

        // A narrow front needs all its width for what is written on it.
        let board = if viewport.is_wide { cabinet::drawer_front } else { cabinet::front };
        form.add(board(key.part("front"), front));
        front.take_top(front.height() * 0.13, 0.0);
        let plate =
            Rect::around(front.centre(), viewport.pick(vec2(350.0, 42.0), vec2(196.0, 36.0)));
        form.add(cabinet::name_plate(key.part("plate"), plate));
        let away = front.width() * viewport.pick(0.326, 0.345);
        let size = vec2(viewport.pick(184.0, 148.0), 40.0);
        let [left, right] =
            [-away, away].map(|x| Rect::around(front.centre() + vec2(x, 0.0), size));
        letter(form, Lettering { line: plate.inset(viewport.pick(24.0, 16.0), 4.0), left, right });

        let slide = Transition {
            motion: Motion::Drawer,
            offset: Vec2::NEG_Y * (rect.height() + SHADOW),
            scale: 1.0,
            opacity: 1.0,
        };
        let is_calm = cx.settings.comfort.reduced_motion;
        let drawer = Node::group(key)
            .transition(if is_calm { Transition::fade(Motion::Fade) } else { slide })
            .covering()
            .children(form.nodes.split_off(first_node))
            .child(contents);
        let below_opening = Rect { min: vec2(0.0, rect.min.y), ..viewport.whole() };
        form.add(Node::group(form.key("opening")).clipped(below_opening).child(drawer));
    }
}
