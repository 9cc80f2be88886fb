//! Asks once for the player's name, where a ranking first needs it: on a result that is to be
//! posted to a server, or else in Rankings.

use crate::{
    engine::{scene::Rect, ui::Form},
    play::screen::Context,
    rules::run::PlayerName,
};

/// The question, while a screen is asking it.
pub struct NamePrompt(());

impl NamePrompt {
    /// Returns `None` if the player has a name, has been asked, or has only a gamepad to type with.
    pub fn if_wanted(cx: &Context) -> Option<Self> {
        let is_wanted = cx.settings.player == PlayerName::default()
            && !cx.settings.offered.name_entry
            && !cx.devices.uses_pad();
        is_wanted.then_some(Self(()))
    }

    /// Adds the field, whose `action` should lead to [`Self::type_in`]. It takes the focus, unless
    /// play began from the command line.
    pub fn add<A: 'static>(
        &self,
        cx: &Context,
        form: &mut Form<A>,
        place: Rect,
        action: fn(String) -> A,
    ) {
        let (key, name) = (form.key("name"), cx.settings.player.as_str().to_owned());
        let texts = [cx.words.get("setting-player"), name, cx.words.get("anonymous")];
        form.text_field(key, place, texts, action);
        form.first_focus = cx.is_guided.then_some(key).or(form.first_focus);
    }

    pub fn type_in(typed: &str, cx: &mut Context) {
        cx.change(|it| it.player = PlayerName::typing(typed));
    }

    /// Takes what has been typed as the answer, even if that is nothing. The runs that have no name
    /// get this one, and only now may they go to a server.
    pub fn close(self, cx: &mut Context) {
        let player = PlayerName::new(cx.settings.player.as_str());
        cx.change(|it| (it.player, it.offered.name_entry) = (player.clone(), true));
        cx.store.name_runs(player);
    }

    /// Lets the runs that wait for a name be posted without one, if none will be asked for.
    pub fn pass_over(cx: &mut Context) {
        if Self::if_wanted(cx).is_none() {
            cx.store.name_runs(PlayerName::default());
        }
    }
}
