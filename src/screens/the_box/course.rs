//! How the runs of the Box lead from one to the next.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{
    TheBox,
    contents::{Drawer, find},
    progress::Opening,
};
use crate::{
    engine::scene::{Music, Paint},
    play::{
        Catalog,
        screen::{Context, Course, Onward, OpenScreen},
    },
    rules::Setup,
};

struct BoxCourse(Catalog);

/// Makes the runs that follow part of the Box, until the player goes home.
pub fn begin(cx: &mut Context) {
    cx.course = Some(Rc::new(BoxCourse(cx.games)));
}

impl BoxCourse {
    fn drawer(&self, setup: &Setup) -> Option<&'static Drawer> {
        find(setup, self.0).map(|(drawer, _)| drawer)
    }
}

impl Course for BoxCourse {
    fn name(&self) -> &'static str {
        "box"
    }

    fn has(&self, setup: &Setup) -> bool {
        self.drawer(setup).is_some()
    }

    fn screen(&self, setup: &Setup, cx: &Context) -> OpenScreen {
        OpenScreen::new(TheBox::at(find(setup, self.0), cx))
    }

    fn onward(&self, setup: &Setup, is_won: bool, cx: &Context) -> Option<Onward> {
        let (drawer, compartment) = find(setup, self.0).filter(|_| is_won)?;
        let next = drawer.next_unfinished(compartment.number, cx).filter(|_| drawer.is_open(cx));
        Some(match (Opening::due(cx), next) {
            (Some(_), _) => Onward { label: "box-turn-key", run: None },
            (None, Some(next)) => Onward { label: "box-next", run: Some(next.setup.clone()) },
            (None, None) => Onward { label: "continue", run: None },
        })
    }

    fn report(&self, setup: &Setup) -> Value {
        json!({ "compartment": find(setup, self.0).map(|(_, it)| it.number) })
    }

    fn music(&self, setup: &Setup) -> Option<Music> {
        self.drawer(setup).map(Drawer::music)
    }

    fn lining(&self, setup: &Setup) -> Option<Paint> {
        self.drawer(setup).map(Drawer::lining)
    }

    fn light(&self, setup: &Setup) -> Option<Paint> {
        self.drawer(setup).map(Drawer::lamp)
    }
}
