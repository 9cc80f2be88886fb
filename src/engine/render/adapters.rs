//! Chooses among the graphics adapters. Left to itself, wgpu may take software beside a real GPU.

use std::sync::Arc;

use wgpu::{Backend, Backends, DeviceType, PowerPreference};

use super::gpu::{Gpu, GpuError, PipelineSpec};

type Surface = wgpu::Surface<'static>;

pub struct Opened {
    pub gpu: Gpu,
    pub instance: wgpu::Instance,
    pub surface: Option<Surface>,
}

struct Candidate {
    adapter: wgpu::Adapter,
    instance: wgpu::Instance,
    surface: Option<Arc<Surface>>,
}

/// Ranks an adapter, lowest first: any GPU before software, then a modern backend before GL, then
/// by the power preference.
fn rank(kind: DeviceType, backend: Backend, power: PowerPreference) -> impl Ord {
    let saves_power = power == PowerPreference::LowPower;
    let by_power = match kind {
        DeviceType::DiscreteGpu => u8::from(saves_power),
        DeviceType::IntegratedGpu => u8::from(!saves_power),
        DeviceType::Other => 2,
        DeviceType::VirtualGpu | DeviceType::Cpu => 3,
    };
    (kind == DeviceType::Cpu, backend == Backend::Gl, by_power)
}

/// Opens the best adapter that works. `more` is slow, so it is called only if no GPU in `first`
/// opens.
fn open_in_order<C, T>(
    mut first: Vec<C>,
    more: impl FnOnce() -> Vec<C>,
    describe: impl Fn(&C) -> (DeviceType, Backend),
    power: PowerPreference,
    mut open: impl FnMut(C) -> Result<T, GpuError>,
) -> Result<T, GpuError> {
    let mut failure = None;
    let mut try_each = |mut candidates: Vec<C>| {
        candidates.sort_by_key(|candidate| {
            let (kind, backend) = describe(candidate);
            rank(kind, backend, power)
        });
        candidates
            .into_iter()
            .find_map(|it| open(it).map_err(|e| _ = failure.get_or_insert(e)).ok())
    };
    let software = Vec::from_iter(first.extract_if(.., |it| describe(it).0 == DeviceType::Cpu));
    let opened = try_each(first).or_else(|| try_each(software.into_iter().chain(more()).collect()));
    opened.ok_or(failure.unwrap_or(GpuError::NoAdapter))
}

/// Compiles a small shader as a check. Direct3D's shader compiler is a library apart from the
/// driver, so a device can open and then draw nothing, as happens under Wine.
fn check_compiler(gpu: &Gpu) -> Result<(), GpuError> {
    let errors = gpu.device.push_error_scope(wgpu::ErrorFilter::Internal);
    let white = "@fragment fn white() -> @location(0) vec4f { return vec4f(1.0); }";
    let module = gpu.module(&[include_str!("../../../shaders/screen.wgsl"), white].concat());
    gpu.pipeline(PipelineSpec {
        vertex: (&module, "karakuri_vertex"),
        fragment: (&module, "white"),
        groups: &[],
        vertices: None,
        targets: &[gpu.format.into()],
    });
    pollster::block_on(errors.pop()).map_or(Ok(()), |error| Err(GpuError::driver(error)))
}

/// `surface_for` makes the surface that the adapter must be able to draw to, if there is one.
pub fn open_best(
    descriptor: impl Fn() -> wgpu::InstanceDescriptor,
    surface_for: impl Fn(&wgpu::Instance) -> Result<Option<Surface>, wgpu::CreateSurfaceError>,
) -> Result<Opened, GpuError> {
    let list = |backends| {
        let mut descriptor = descriptor();
        descriptor.backends &= backends;
        descriptor.flags = wgpu::InstanceFlags::empty().with_env();
        let instance = wgpu::Instance::new(descriptor);
        let Ok(surface) = surface_for(&instance) else { return Vec::new() };
        let surface = surface.map(Arc::new);
        pollster::block_on(instance.enumerate_adapters(backends))
            .into_iter()
            .filter(|adapter| surface.as_ref().is_none_or(|it| adapter.is_surface_supported(it)))
            .map(|adapter| Candidate {
                adapter,
                instance: instance.clone(),
                surface: surface.clone(),
            })
            .collect()
    };
    let describe = |candidate: &Candidate| {
        let info = candidate.adapter.get_info();
        (info.device_type, info.backend)
    };
    let open = |Candidate { adapter, instance, surface }| {
        let gpu = Gpu::open(adapter, surface.as_deref())?;
        if gpu.adapter.get_info().backend == Backend::Dx12 {
            check_compiler(&gpu)?;
        }
        Ok((gpu, instance, surface))
    };
    let power = PowerPreference::from_env().unwrap_or_default();
    let (gpu, instance, surface) =
        open_in_order(list(Backends::PRIMARY), || list(Backends::GL), describe, power, open)?;
    Ok(Opened { gpu, instance, surface: surface.and_then(Arc::into_inner) })
}

#[cfg(test)]
mod tests {
    use wgpu::{
        Backend::{Dx12, Gl, Vulkan},
        DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other, VirtualGpu},
    };

    use super::*;

    type Adapter = (DeviceType, Backend);

    /// Returns the adapter that is chosen, and whether GL had to be started for it.
    fn choose(all: &[Adapter], broken: &[Adapter], power: PowerPreference) -> (Adapter, bool) {
        let (gl, primary) = all.iter().partition(|(_, backend)| *backend == Gl);
        let mut started_gl = false;
        let more = || {
            started_gl = true;
            gl
        };
        let open = |it| if broken.contains(&it) { Err(GpuError::driver("broken")) } else { Ok(it) };
        (open_in_order(primary, more, |it| *it, power, open).unwrap(), started_gl)
    }

    #[test]
    fn any_gpu_comes_before_software_and_gl_is_started_only_when_needed() {
        let (software, discrete) = ((Cpu, Vulkan), (DiscreteGpu, Vulkan));
        for (all, best, starts_gl) in [
            (&[software, (IntegratedGpu, Vulkan)][..], (IntegratedGpu, Vulkan), false),
            (&[(IntegratedGpu, Vulkan), discrete, (DiscreteGpu, Dx12)], discrete, false),
            (&[software, (VirtualGpu, Vulkan)], (VirtualGpu, Vulkan), false),
            (&[software, (Other, Gl)], (Other, Gl), true),
            (&[software, (Cpu, Gl)], software, true),
            (&[(Cpu, Gl)], (Cpu, Gl), true),
        ] {
            assert_eq!(choose(all, &[], PowerPreference::None), (best, starts_gl), "{all:?}");
        }
    }

    #[test]
    fn asking_for_low_power_takes_the_integrated_gpu_but_never_software() {
        let all = [(Cpu, Vulkan), (DiscreteGpu, Vulkan), (IntegratedGpu, Vulkan)];
        assert_eq!(choose(&all, &[], PowerPreference::LowPower).0, all[2]);
        assert_eq!(choose(&all[..2], &[], PowerPreference::LowPower).0, all[1]);
    }

    #[test]
    fn an_adapter_that_will_not_open_yields_to_the_next() {
        let all = [(DiscreteGpu, Vulkan), (IntegratedGpu, Vulkan), (Other, Gl), (Cpu, Vulkan)];
        for broken in 1..all.len() {
            assert_eq!(choose(&all, &all[..broken], PowerPreference::None).0, all[broken]);
        }
    }
}
