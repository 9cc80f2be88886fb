//! Prepares the pictures of screens before they are shown.
//!
//! ```ignore
//! renderer.expect(menu); // This is the node that the scene will be given, at its final size.
//! while renderer.prepare_expected(&scene) {
//!     // Draw a frame, or wait for about as long as one takes.
//! }
//! ```

use super::Renderer;
use crate::engine::{
    scene::{Node, Scene},
    theme::Shader,
};

impl Renderer {
    /// Notes that `screen` may soon be shown. Only the last few screens are remembered, the newest
    /// is prepared first, and all are forgotten when the theme or the window's size changes.
    pub fn expect(&mut self, screen: Node) {
        self.assets.expect(screen);
    }

    /// Does a little of the work for the expected screens, without drawing a frame. Call it at most
    /// once between two frames. Returns whether it should be called again.
    pub fn prepare_expected(&mut self, scene: &Scene) -> bool {
        // A material that moves shades every figure in every frame, even one that is not shown.
        let canvas = self.canvas.as_ref();
        let Some(canvas) =
            canvas.filter(|_| !self.theme.shader_moves(Shader::Material, self.quality))
        else {
            return false;
        };
        if !self.is_finished() {
            return true;
        }
        let (pixels, before) = (canvas.picture.size().as_vec2().element_product(), self.work());
        let mut encoder = self.gpu.encoder();
        let has_more =
            self.assets.prepare_expected(scene.drawn_items(), pixels, &self.gpu, &mut encoder);
        if self.work() != before {
            self.bake(&mut encoder);
            self.gpu.queue.submit([encoder.finish()]);
        }
        has_more
    }
}
