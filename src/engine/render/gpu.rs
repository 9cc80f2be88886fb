//! The device, and the plumbing that every pipeline shares.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use glam::{UVec2, Vec2};
use image::RgbaImage;
use wgpu::{BindingType, TextureFormat, TextureUsages};

use super::{
    adapters::{self, AdapterSearch},
    pipeline_cache::PipelineCache,
};
use crate::engine::panics::catch_quietly;

pub(super) const TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub(super) const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
/// The number of textures in `shaders/inputs.wgsl`.
const INPUTS: usize = 5;

const DRIVER_ADVICE: &str = cfg_select! {
    windows => "Install the graphics card's driver, from its maker or from Windows Update",
    target_os = "macos" => "A Mac that supports Metal is needed",
    _ => "Install a Vulkan or OpenGL driver; on Debian: \
          sudo apt-get install libvulkan1 mesa-vulkan-drivers",
};
const OTHER_BACKEND_ADVICE: &str = cfg_select! {
    windows => "Update it, or set the environment variable WGPU_BACKEND to vulkan",
    target_os = "macos" => "Update macOS",
    _ => "Update it, or try WGPU_BACKEND=gl",
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found. {DRIVER_ADVICE}")]
    NoAdapter,
    #[error("the graphics driver failed: {0}. {OTHER_BACKEND_ADVICE}")]
    Driver(String),
    #[error(
        "the picture is {}x{} pixels, and this graphics adapter draws at most {limit} a side",
        .size.x, .size.y
    )]
    TooLarge { size: UVec2, limit: u32 },
}

impl GpuError {
    pub fn lost() -> Self {
        Self::driver("the device was lost")
    }

    pub fn driver(error: impl ToString) -> Self {
        Self::Driver(error.to_string())
    }
}

/// The graphics device, with the layouts and samplers that pipelines share. Clones share them all.
#[derive(Clone)]
pub struct Gpu {
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// The format of finished pictures. Colours are blended as they are written, in sRGB.
    pub(super) format: TextureFormat,
    pub(super) uniform_layout: wgpu::BindGroupLayout,
    pub(super) texture_layout: wgpu::BindGroupLayout,
    pub(super) input_layout: wgpu::BindGroupLayout,
    pub(super) pipelines: Arc<PipelineCache>,
    pub(super) blank: wgpu::TextureView,
    linear: wgpu::Sampler,
    nearest: wgpu::Sampler,
    lost: Arc<AtomicBool>,
}

/// A texture that can be drawn to and sampled.
pub(super) struct RenderTexture {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    pub smooth: wgpu::BindGroup,
    /// Reads the texture without filtering, which a software adapter does much faster.
    pub exact: wgpu::BindGroup,
}

impl RenderTexture {
    pub fn texels(&self, is_aligned: bool) -> &wgpu::BindGroup {
        if is_aligned { &self.exact } else { &self.smooth }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }
}

pub(super) struct PipelineSpec<'a> {
    /// Each stage is a module and the name of its entry point.
    pub vertex: (&'a wgpu::ShaderModule, &'a str),
    pub fragment: (&'a wgpu::ShaderModule, &'a str),
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub vertices: Option<wgpu::VertexBufferLayout<'a>>,
    pub targets: &'a [wgpu::ColorTargetState],
}

impl Gpu {
    /// Opens a device for drawing with no window.
    pub fn offscreen() -> Result<Self, GpuError> {
        Ok(AdapterSearch::default().open_offscreen()?.0)
    }

    pub(super) fn open(
        adapter: wgpu::Adapter,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self, GpuError> {
        let offered = adapter.limits();
        let (device, queue) = pollster::block_on(
            adapter.request_device(&wgpu::DeviceDescriptor {
                required_features: adapter.features()
                    & (wgpu::Features::FLOAT32_FILTERABLE | super::gpu_timer::FEATURES),
                required_limits: wgpu::Limits {
                    max_storage_buffers_per_shader_stage: offered
                        .max_storage_buffers_per_shader_stage
                        .min(super::shader::MOST_TABLES as u32),
                    max_storage_buffer_binding_size: offered.max_storage_buffer_binding_size,
                    ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(offered)
                },
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            }),
        )
        .map_err(GpuError::driver)?;

        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        let flag = lost.clone();
        device.on_uncaptured_error(Arc::new(move |error| {
            if !flag.load(Ordering::Relaxed) {
                // The error may quote a pack's shader.
                format!("graphics error: {error}").lines().for_each(crate::engine::terminal::warn);
            }
        }));

        let offered =
            surface.map(|surface| surface.get_capabilities(&adapter).formats).unwrap_or_default();
        let plain = |format: &TextureFormat| {
            matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm)
        };
        let format = offered
            .iter()
            .copied()
            .find(plain)
            .or(offered.first().map(TextureFormat::remove_srgb_suffix));

        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let sampler = |filter| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        Ok(Self {
            format: format.unwrap_or(TextureFormat::Bgra8Unorm),
            uniform_layout: layout(&device, (0..).zip([uniform; 4])),
            texture_layout: layout(&device, (0..).zip([TEXTURE, SAMPLER])),
            input_layout: layout(
                &device,
                (0..).zip([SAMPLER; 2].into_iter().chain([TEXTURE; INPUTS])),
            ),
            blank: new_texture(
                &device,
                UVec2::ONE,
                TextureFormat::Rgba8Unorm,
                TextureUsages::empty(),
            )
            .create_view(&Default::default()),
            pipelines: Arc::default(),
            linear: sampler(wgpu::FilterMode::Linear),
            nearest: sampler(wgpu::FilterMode::Nearest),
            adapter,
            device,
            queue,
            lost,
        })
    }

    pub fn description(&self) -> String {
        let wgpu::AdapterInfo { name, backend, driver_info, .. } = self.adapter.get_info();
        format!("{name}, {backend:?}, {driver_info}")
    }

    pub fn backend_name(&self) -> &'static str {
        adapters::name_of(self.adapter.get_info().backend)
    }

    /// Whether only one thread can use the device at a time. That is so in GL, where wgpu panics on
    /// a thread that has to wait long for its turn.
    pub fn has_one_context(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Gl
    }

    /// Runs `work`, and fails if the device is lost or reports an error to this thread meanwhile.
    pub fn checked<T>(&self, work: impl FnOnce() -> T) -> Result<T, GpuError> {
        let (made, errors) = self.with_errors(work);
        match errors.last() {
            _ if self.is_lost() => Err(GpuError::lost()),
            Some(error) => Err(GpuError::driver(error)),
            None => Ok(made),
        }
    }

    /// Runs `work`, and also returns the errors that the device reports to this thread meanwhile.
    pub(super) fn with_errors<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<wgpu::Error>) {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [OutOfMemory, Internal, Validation].map(|it| self.device.push_error_scope(it));
        let made = work();
        let errors = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop()));
        (made, errors.collect())
    }

    /// Whether the processor draws in place of a GPU.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Loses the device, as a driver's reset would.
    pub fn destroy(&self) {
        self.device.destroy();
        // wgpu reports the loss once the work in hand is done.
        let _ = self.finish();
    }

    /// Whether both share one device. wgpu's own comparison uses numbers that start again in each
    /// instance, so it would take the replacement of a lost device for the lost one.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lost, &other.lost)
    }

    /// True once any call has found the device gone.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Blocks until everything submitted has been drawn.
    pub fn finish(&self) -> Result<(), GpuError> {
        // wgpu panics here when the driver says that the device is lost.
        catch_quietly(|| self.device.poll(wgpu::PollType::wait_indefinitely()))
            .ok_or_else(GpuError::lost)?
            .map(drop)
            .map_err(GpuError::driver)
    }

    pub fn check_size(&self, size: UVec2) -> Result<(), GpuError> {
        let limit = self.longest_side();
        if size.max_element() > limit { Err(GpuError::TooLarge { size, limit }) } else { Ok(()) }
    }

    pub(super) fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Returns a view through which to draw a finished picture to `target`.
    pub(super) fn view_of(&self, target: &wgpu::Texture) -> wgpu::TextureView {
        let format = Some(self.format);
        target.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() })
    }

    pub(super) fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(super) fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(super) fn buffer_of<T: bytemuck::Pod>(
        &self,
        items: &[T],
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        let buffer = self.buffer(size_of_val(items), usage);
        self.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(items));
        buffer
    }

    pub(super) fn bind<'a>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
    ) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries = Vec::from_iter((0..).zip(resources).map(entry));
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    /// Binds the textures of `shaders/inputs.wgsl`. Any that are left out read as transparent.
    pub(super) fn inputs<'a>(
        &'a self,
        is_aligned: bool,
        views: impl IntoIterator<Item = Option<&'a wgpu::TextureView>>,
    ) -> wgpu::BindGroup {
        let samplers = [&self.linear, if is_aligned { &self.nearest } else { &self.linear }];
        let views = views.into_iter().chain([None; INPUTS]).take(INPUTS);
        let views =
            views.map(|view| wgpu::BindingResource::TextureView(view.unwrap_or(&self.blank)));
        self.bind(
            &self.input_layout,
            samplers.map(wgpu::BindingResource::Sampler).into_iter().chain(views),
        )
    }

    pub(super) fn picture(&self, pixels: &RgbaImage) -> wgpu::TextureView {
        let (size, format) = (pixels.dimensions().into(), TextureFormat::Rgba8Unorm);
        let texture = new_texture(&self.device, size, format, TextureUsages::empty());
        self.upload(&texture, pixels, Vec2::ZERO);
        texture.create_view(&Default::default())
    }

    pub(super) fn upload(&self, texture: &wgpu::Texture, pixels: &RgbaImage, corner: Vec2) {
        self.write(texture, pixels, pixels.dimensions().into(), corner);
    }

    /// Fills a part of the texture, of this size, with rows of texels in the texture's own format.
    pub(super) fn write(&self, texture: &wgpu::Texture, bytes: &[u8], size: UVec2, corner: Vec2) {
        let bytes_per_row = Some(bytes_of(size.with_y(1), texture) as u32);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        self.queue.write_texture(texels_at(texture, corner), bytes, layout, extent_of(size));
    }

    pub(super) fn texture(&self, size: UVec2, format: TextureFormat) -> RenderTexture {
        let size = size.clamp(UVec2::ONE, UVec2::splat(self.longest_side()));
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let texture = new_texture(&self.device, size, format, usage);
        let view = texture.create_view(&Default::default());
        let bind = |sampler| {
            self.bind(
                &self.texture_layout,
                [
                    wgpu::BindingResource::TextureView(&view),
                    wgpu::BindingResource::Sampler(sampler),
                ],
            )
        };
        RenderTexture { smooth: bind(&self.linear), exact: bind(&self.nearest), texture, view }
    }

    pub(super) fn module(&self, source: &str) -> wgpu::ShaderModule {
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        })
    }

    /// Instances are drawn as strips of four vertices, everything else as lists of triangles.
    pub(super) fn pipeline(&self, spec: PipelineSpec) -> wgpu::RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: spec.groups,
            ..Default::default()
        });
        let topology = match &spec.vertices {
            Some(vertices) if vertices.step_mode == wgpu::VertexStepMode::Instance => {
                wgpu::PrimitiveTopology::TriangleStrip
            }
            _ => wgpu::PrimitiveTopology::TriangleList,
        };
        let buffers: Vec<_> = spec.vertices.into_iter().map(Some).collect();
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: spec.vertex.0,
                entry_point: Some(spec.vertex.1),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: spec.fragment.0,
                entry_point: Some(spec.fragment.1),
                compilation_options: Default::default(),
                targets: &Vec::from_iter(spec.targets.iter().cloned().map(Some)),
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

pub(super) fn layout(
    device: &wgpu::Device,
    bindings: impl IntoIterator<Item = (u32, BindingType)>,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let entries = Vec::from_iter(bindings.into_iter().map(entry));
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

pub(super) fn target(
    format: TextureFormat,
    blend: Option<wgpu::BlendState>,
) -> wgpu::ColorTargetState {
    wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL }
}

pub(super) fn texels_at(texture: &wgpu::Texture, corner: Vec2) -> wgpu::TexelCopyTextureInfo<'_> {
    let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
    wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() }
}

pub(super) fn extent_of(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// Returns how many bytes a part of the texture of this size holds.
pub(super) fn bytes_of(size: UVec2, texture: &wgpu::Texture) -> usize {
    let texel = texture.format().block_copy_size(None).unwrap_or_default();
    size.x as usize * size.y as usize * texel as usize
}

fn new_texture(
    device: &wgpu::Device,
    size: UVec2,
    format: TextureFormat,
    usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: extent_of(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}
