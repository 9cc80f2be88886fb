// Calls the pack's `light_ground`. Input 0 is what its `background` drew.

fn ground(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_0, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

@fragment
fn karakuri_light_ground(in: KarakuriInstance) -> @location(0) vec4f {
    let color = textureSampleLevel(karakuri_input_0, karakuri_sampler, in.uv, 0.0).rgb;
    return vec4f(clamp(karakuri_pack_light_ground(in.pixel, color).rgb, vec3f(0.0), vec3f(KARAKURI_BRIGHTEST)), 1.0);
}
