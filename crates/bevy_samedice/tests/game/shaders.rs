//! The WGSL module, through the composer that Bevy's renderer uses.

use bevy_app::App;
use bevy_asset::{AssetApp, AssetPlugin, Assets};
use bevy_samedice::prelude::*;
use bevy_shader::{Shader, ShaderCache, ShaderCacheError};
use wgpu_types::{DownlevelFlags, Features};

const EVERY_CALL: &str = "
#import samedice::{SamediceRng, samedice_rng, samedice_next_u32, samedice_int, samedice_uint, samedice_ratio}
#import samedice::{samedice_int_normal, samedice_int_exponential, samedice_int_noise_2d, samedice_int_noise_3d}

@group(0) @binding(0) var<uniform> key: vec4<u32>;
@group(0) @binding(1) var<storage, read_write> out: i32;

@compute @workgroup_size(1)
fn main() {
    var rng: SamediceRng = samedice_rng(key, vec2(17u, 0u));
    out = i32(samedice_next_u32(&rng) + samedice_uint(&rng, 1u, 6u)) + i32(samedice_ratio(&rng, 3u, 10u));
    out += samedice_int(&rng, -3, 3) + samedice_int_normal(&rng, 1700, 80u) + samedice_int_exponential(&rng, 9u);
    out += samedice_int_noise_2d(key, vec2(1, 2)) + samedice_int_noise_3d(key, vec3(1, 2, 3));
}";

/// Composes and validates a shader, with all that the app has to import from.
fn compose(source: &str) -> Result<(), ShaderCacheError> {
    let mut app = App::new();
    // The plugin may come before the renderer, which is what adds the shaders' assets.
    app.add_plugins((SamedicePlugin::new(Seed::new(42)), AssetPlugin::default()));
    app.init_asset::<Shader>().finish();
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let own = shaders.add(Shader::from_wgsl(source.to_owned(), "own.wgsl"));

    let mut cache =
        ShaderCache::new((), Features::empty(), DownlevelFlags::empty(), |_, _, _| Ok(()));
    for (id, shader) in shaders.iter() {
        cache.set_shader(id, shader.clone());
    }
    cache.get(0, own.id(), &[]).map(drop)
}

#[test]
fn a_shader_imports_and_calls_every_function() {
    compose(EVERY_CALL).unwrap();
    assert!(compose(&EVERY_CALL.replace("samedice_next_u32", "samedice_missing")).is_err());
    assert!(compose(&EVERY_CALL.replace("80u", "80i")).is_err());
}

#[test]
fn the_manuals_shader_composes() {
    let manual = include_str!("../../../../docs/shaders.md");
    let blocks = manual.split("```wgsl\n").skip(1).map(|it| it.split("```").next().unwrap());
    let [own, import] = Vec::from_iter(blocks)[..] else { panic!("the page has two blocks") };
    compose(&[import, own].concat()).unwrap();
}

#[test]
fn an_app_without_a_renderer_still_runs() {
    assert!(App::new().add_plugins(SamedicePlugin::new(Seed::new(42))).run().is_success());
}
