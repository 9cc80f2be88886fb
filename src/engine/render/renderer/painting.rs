//! Brings the canvas up to date: first the ground and its light, and then the scene over them.

use glam::UVec2;

use super::Renderer;
use crate::engine::{
    render::{
        FrameParams, Quality,
        assets::{Budget, Lacking},
        baker::Baking,
        batch::{Draw, batch},
        ground_bands::GroundBands,
        passes::draw_over,
        quads::{Run, Shading},
    },
    scene::{Rect, Scene},
    theme::Shader,
};

/// How much of the ground a frame draws again.
#[derive(Clone, Copy, PartialEq)]
enum NewGround {
    Nothing,
    Light,
    All,
}

impl Renderer {
    /// Brings the canvas up to date with the scene.
    pub(super) fn paint(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        scene: &mut Scene,
        params: &FrameParams,
        size: UVec2,
        has_moved: bool,
    ) {
        let (theme, quality, screen) =
            (self.theme.clone(), self.quality, Rect::sized(size.as_vec2()));
        let has_changed = |kind| has_moved && theme.shader_moves(kind, quality);
        let is_stale = std::mem::take(&mut self.is_stale);
        let new_ground = if is_stale {
            self.ground_bands = GroundBands::default();
            NewGround::All
        } else if has_changed(Shader::Background) {
            self.ground_bands.advance(&self.gpu, &theme.theme, params);
            if theme.ground_moves(quality) { NewGround::All } else { NewGround::Light }
        } else {
            NewGround::Nothing
        };
        let material_moves = theme.shader_moves(Shader::Material, quality);
        let must_finish = std::mem::take(&mut self.must_finish);
        let (list, mut damage) = scene.draw_list();
        self.unfinished.bounds.iter().for_each(|&rect| damage.add(rect));
        self.assets.set_time(if quality == Quality::Still { 0.0 } else { params.time });
        let windows = if new_ground != NewGround::Nothing || material_moves {
            vec![screen]
        } else {
            let changed = self.assets.changing(
                list.items(),
                has_changed(Shader::Light),
                has_changed(Shader::Effect),
            );
            changed.for_each(|item| damage.add(item.bounds));
            damage.within(screen)
        };
        if windows.is_empty() {
            self.unfinished = Lacking::default();
            return;
        }
        let seen = list.seen_through(&windows);
        self.restore_figures(list.items(), encoder);
        if self.is_starting && !must_finish {
            if self.frames == 1 {
                self.assets.order(&seen);
            } else {
                self.assets.take_delivery(list.items(), &self.gpu, encoder);
            }
            if self.assets.is_preparing() {
                self.unfinished = Lacking { bounds: vec![screen], has_gaps: true };
                self.quads.begin(screen.size(), screen.size());
                self.quads.push_ground(screen);
                return self.draw_all(encoder, new_ground, 1, Vec::new());
            }
        }
        self.is_starting = false;
        let budget = if must_finish { Budget::UNLIMITED } else { Budget::of_frame(screen.area()) };
        self.unfinished = self.assets.prepare(&seen, list.items(), budget, &self.gpu, encoder);
        self.draw_calls += self.bake(encoder);
        self.assets.text.begin(&self.gpu, size);
        self.assets.text.hold_moving(&seen, &self.gpu, &theme.theme);
        self.quads.begin(screen.size(), self.assets.atlas.size().as_vec2());
        windows.iter().for_each(|&window| self.quads.push_ground(window));
        let draws = batch(&seen, &windows, &self.assets, &theme, &mut self.quads);
        let texts = draws
            .iter()
            .filter_map(|draw| if let Draw::Text(views) = draw { Some(views) } else { None });
        for (slot, views) in texts.enumerate() {
            self.assets.text.prepare(slot, views, &self.gpu, &theme.theme);
        }
        self.draw_all(encoder, new_ground, windows.len() as u32, draws);
        self.keep_bakes(list.items(), encoder);
    }

    /// Draws the figures that have been prepared into the atlas. Returns the number of draw calls.
    pub(super) fn bake(&mut self, encoder: &mut wgpu::CommandEncoder) -> u32 {
        let material_moves = self.theme.shader_moves(Shader::Material, self.quality);
        let light = (self.uniforms.group(false), self.uniforms.board_centre());
        let baking = Baking {
            gpu: &self.gpu,
            pipelines: &self.pipelines,
            material_uniforms: self.uniforms.group(material_moves),
            light: self.theme.bakes_light(self.quality).then_some(light),
            is_repeated: material_moves,
        };
        self.baker.bake(&mut self.assets.atlas, &baking, encoder)
    }

    fn draw_all(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        new_ground: NewGround,
        windows: u32,
        draws: Vec<Draw>,
    ) {
        self.quads.upload(&self.gpu);
        if new_ground == NewGround::All && !self.restore_ground() {
            self.draw_background(encoder);
        }
        if new_ground != NewGround::Nothing {
            self.light_ground(encoder);
        }
        self.draw_calls += 1 + draws.len() as u32;
        self.draw_scene(encoder, windows, draws);
    }

    /// Lights the ground ahead of the scene, if its light does not move or is to be coarse. The
    /// first quad must cover the screen.
    fn light_ground(&mut self, encoder: &mut wgpu::CommandEncoder) {
        let Some(canvas) = &mut self.canvas else { return };
        let light = self.pipelines.canvas[self.quality].light_ground.as_ref();
        let is_live = self.theme.shader_moves(Shader::Background, self.quality);
        let halvings = self.ground_detail.size_halvings;
        let Some(light) = light.filter(|_| !is_live || halvings > 0) else {
            return canvas.lit_ground = None;
        };
        let (size, format) = (canvas.halved_size(halvings), canvas.picture.texture.format());
        canvas.lit_ground.take_if(|lit| lit.size() != size);
        let lit = canvas.lit_ground.get_or_insert_with(|| self.gpu.texture(size, format));
        let inputs = self.gpu.inputs(canvas.ground.size() == size, [Some(&canvas.ground.view)]);
        // If the ground itself is drawn in bands, its light must cover all that is shown of it.
        let is_banded = !self.theme.ground_moves(self.quality);
        let bands = if is_banded { &mut self.ground_bands } else { &mut GroundBands::default() };
        bands.draw(lit, &self.gpu, encoder, |pass, held| {
            light.select(pass, held.unwrap_or(self.uniforms.group(is_live)), &inputs);
            self.pipelines.wiring.select(pass, &self.gpu, Shader::Background, &self.buffers, None);
            self.quads.draw(pass, 0..1);
        });
        self.draw_calls += 1;
    }

    fn draw_background(&mut self, encoder: &mut wgpu::CommandEncoder) {
        let (Some(canvas), Some(background)) =
            (&mut self.canvas, &self.pipelines.canvas[self.quality].background)
        else {
            return;
        };
        let inputs = self.gpu.inputs(false, []);
        let uniforms = self.uniforms.group(self.theme.ground_moves(self.quality));
        self.ground_bands.draw(&mut canvas.ground, &self.gpu, encoder, |pass, held| {
            background.select(pass, held.unwrap_or(uniforms), &inputs);
            self.pipelines.wiring.select(pass, &self.gpu, Shader::Background, &self.buffers, None);
            pass.draw(0..3, 0..1);
        });
        self.draw_calls += 1;
    }

    /// Draws the ground with the first `windows` quads, and then `draws` over it.
    fn draw_scene(&self, encoder: &mut wgpu::CommandEncoder, windows: u32, draws: Vec<Draw>) {
        let Some(canvas) = &self.canvas else { return };
        let (pipelines, planes) =
            (&self.pipelines.canvas[self.quality], self.assets.atlas.planes());
        let uniforms = |kind| self.uniforms.group(self.theme.shader_moves(kind, self.quality));
        let own = |pass: &mut wgpu::RenderPass, pipeline, texels| {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, Some::<&wgpu::BindGroup>(texels), &[]);
        };
        let mut pass = draw_over(encoder, &canvas.picture.view);
        let (ground, is_exact) = (&canvas.ground, canvas.ground.size() == canvas.picture.size());
        match (&canvas.lit_ground, &pipelines.light_ground) {
            (Some(lit), _) => {
                own(&mut pass, &pipelines.ground, lit.texels(lit.size() == canvas.picture.size()))
            }
            (None, Some(light)) => {
                let inputs = self.gpu.inputs(is_exact, [Some(&ground.view)]);
                light.select(&mut pass, uniforms(Shader::Background), &inputs);
                let wiring = &self.pipelines.wiring;
                wiring.select(&mut pass, &self.gpu, Shader::Background, &self.buffers, None);
            }
            (None, None) => own(&mut pass, &pipelines.ground, ground.texels(is_exact)),
        }
        self.quads.draw(&mut pass, 0..windows);

        let (mut inputs, mut slots) = ([None, None], 0..);
        for draw in draws {
            let Draw::Quads(Run { quads, shading, is_aligned, .. }) = draw else {
                self.assets.text.draw(slots.next().unwrap_or(0), &mut pass);
                continue;
            };
            let packs = match shading {
                Shading::Lit => pipelines.light.as_ref().zip(Some(Shader::Light)),
                Shading::Effect => pipelines.effect.as_ref().zip(Some(Shader::Effect)),
                Shading::Plain | Shading::Label | Shading::Backing => None,
            };
            if let Some((pipeline, kind)) = packs {
                let inputs = inputs[usize::from(is_aligned)].get_or_insert_with(|| {
                    let planes = [0, 1, 2, 3].map(|index| planes.get(index).map(|it| &it.view));
                    self.gpu.inputs(is_aligned, planes.into_iter().chain([Some(&ground.view)]))
                });
                pipeline.select(&mut pass, uniforms(kind), inputs);
            } else {
                let backing = pipelines.backing.as_ref().filter(|_| shading == Shading::Backing);
                let labels =
                    self.assets.text.moving_texture().filter(|_| shading == Shading::Label);
                let texels = labels.unwrap_or(&planes[0]).texels(is_aligned);
                own(&mut pass, backing.unwrap_or(&pipelines.figures), texels);
            }
            self.quads.draw(&mut pass, quads);
        }
    }
}
