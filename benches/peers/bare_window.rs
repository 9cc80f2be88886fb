//! A 1280×720 wgpu window that is only cleared, as the baseline for memory and start-up time.

use std::sync::Arc;

use anyhow::{Context, Result};
use pollster::block_on;
use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Window, WindowId},
};

pub fn run() -> Result<()> {
    Ok(EventLoop::new()?.run_app(&mut Bare(None))?)
}

struct Bare(Option<(wgpu::Surface<'static>, wgpu::Device)>);

fn open(event_loop: &ActiveEventLoop) -> Result<(wgpu::Surface<'static>, wgpu::Device)> {
    let window = Arc::new(event_loop.create_window(
        Window::default_attributes().with_inner_size(PhysicalSize::new(1280, 720)),
    )?);
    let mut descriptor =
        wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone()));
    descriptor.backends = wgpu::Backends::PRIMARY;
    let instance = wgpu::Instance::new(descriptor.with_env());
    let surface = instance.create_surface(window)?;
    let adapter = block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = block_on(adapter.request_device(&Default::default()))?;
    surface.configure(
        &device,
        &surface.get_default_config(&adapter, 1280, 720).context("the surface is unusable")?,
    );
    // Eight frames are enough to touch every image of the swap chain.
    for count in 0..8 {
        let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else {
            continue;
        };
        let (view, mut encoder) = (
            frame.texture.create_view(&Default::default()),
            device.create_command_encoder(&Default::default()),
        );
        let clear = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        drop(encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(clear)],
            ..Default::default()
        }));
        queue.submit([encoder.finish()]);
        queue.present(frame);
        if count == 0 {
            println!("first frame");
        }
    }
    Ok((surface, device))
}

impl ApplicationHandler for Bare {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = open(event_loop).ok();
        if self.0.is_none() {
            event_loop.exit();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
