// Calls the pack's `post`, which can read the finished picture and a blurred copy of it.

@group(1) @binding(0) var karakuri_picture: texture_2d<f32>;
@group(1) @binding(1) var karakuri_picture_sampler: sampler;
@group(2) @binding(0) var karakuri_blurred: texture_2d<f32>;
@group(2) @binding(1) var karakuri_blurred_sampler: sampler;

fn picture(pixel: vec2f) -> vec3f {
    return textureLoad(karakuri_picture, vec2i(clamp(pixel, vec2f(0.0), frame.size - 1.0)), 0).rgb;
}

fn blurred(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_blurred, karakuri_blurred_sampler, pixel / frame.size, 0.0).rgb;
}

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return vec4f(post(in.clip.xy).rgb, 1.0);
}
