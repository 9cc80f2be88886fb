// A drop falls in the middle, and the pond spreads behind its ripples.

fn transition(pixel: vec2f, progress: f32) -> vec3f {
    let reach = length(frame.size) * 0.5;
    let away = pixel - frame.size * 0.5;
    let behind = progress * 1.5 - length(away) / reach;
    let slope = hump(behind * 4.0 - 1.0) * wave(behind * 6.0);
    let at = pixel + away / max(length(away), 1.0) * slope * reach * 0.02;
    return mix(before(at), after(at), smoothstep(0.0, 0.25, behind)) + SKY * max(slope, 0.0) * 0.06;
}
