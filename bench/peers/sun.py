"""The sun of ../graphs/sun.yaml in Blender.

    blender --factory-startup [-b] -P sun.py -- WORK ARGUMENT

png PATH, bake PATH    write a file with Cycles
cycles-insert RUNS     print the cost of inserting a node and rendering
eevee-frame RUNS       print the cost of a frame of the viewport; needs a window, so no -b
eevee-insert RUNS      likewise, after inserting a node
"""
import os
import sys
import time
import traceback
from math import pi

import bpy

SIDE = 1024
BAKE_SIZE = (4096, 2048)


class Sun:
    """A sphere and its material."""

    def __init__(self, darken_limb):
        bpy.ops.mesh.primitive_uv_sphere_add(segments=128, ring_count=64, radius=1)
        bpy.ops.object.shade_smooth()
        material = bpy.data.materials.new('Sun')
        material.use_nodes = True
        material.cycles.sample_as_light = False
        bpy.context.object.data.materials.append(material)
        self.tree = material.node_tree
        self.tree.nodes.clear()

        self.drift = self.node('Value').outputs[0]
        self.drift.default_value = 0
        kelvin = self.math('MULTIPLY', self.granules(), 5778)
        power = self.math('POWER', self.math('DIVIDE', kelvin, 5778), 4)
        if darken_limb:
            geometry = self.node('NewGeometry').outputs
            mu = self.math('ABSOLUTE', self.vector('DOT_PRODUCT', geometry['Normal'], geometry['Incoming']))
            power = self.math('MULTIPLY', power, self.math('MULTIPLY_ADD', mu, 0.6, 0.4))
        emission = self.node('Emission', {0: self.node('Blackbody', {0: kelvin}).outputs[0], 1: power})
        self.node('OutputMaterial', {0: emission.outputs[0]})
        self.strength = emission.inputs[1]

    def granules(self):
        place = self.vector('NORMALIZE', self.node('TexCoord').outputs['Object'])
        noise = self.node('TexNoise', {'Vector': self.vector('ADD', place, self.drift), 'Scale': 8, 'Detail': 2})
        push = self.vector('SUBTRACT', noise.outputs['Color'], (0.5,) * 3)
        warped = self.vector('MULTIPLY_ADD', push, (0.08,) * 3, place)
        f1, f2 = (self.node('TexVoronoi', {'Vector': warped, 'Scale': 30}, feature=feature).outputs['Distance']
                  for feature in ('F1', 'F2'))
        dome = self.math('POWER', self.math('SUBTRACT', 1, f1, clamp=True), 2.5)
        lane = self.math('MULTIPLY', self.math('SUBTRACT', f2, f1), 3.5, clamp=True)
        return self.math('MULTIPLY_ADD', lane, 0.05, self.math('MULTIPLY_ADD', dome, 0.34, 0.78))

    def node(self, kind, inputs=None, **settings):
        node = self.tree.nodes.new('ShaderNode' + kind)
        for name, value in settings.items():
            setattr(node, name, value)
        for name, value in (inputs or {}).items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value
        return node

    def math(self, operation, *inputs, clamp=False):
        return self.node('Math', dict(enumerate(inputs)), operation=operation, use_clamp=clamp).outputs[0]

    def vector(self, operation, *inputs):
        outputs = self.node('VectorMath', dict(enumerate(inputs)), operation=operation).outputs
        return outputs['Value' if operation == 'DOT_PRODUCT' else 'Vector']

    def insert_node(self):
        self.tree.links.new(self.math('MULTIPLY', self.strength.links[0].from_socket, 0.97), self.strength)


def stage(engine):
    """Empties the scene, and turns off all that Orrery's side does not do: one sample, no bounces."""
    scene = bpy.context.scene
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    bpy.ops.object.camera_add(location=(0, -4, 0), rotation=(pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = 'ORTHO', 2.2
    scene.world.node_tree.nodes['Background'].inputs[0].default_value = (0, 0, 0, 1)
    scene.view_settings.view_transform = 'Standard'
    render = scene.render
    render.engine, render.resolution_x, render.resolution_y = engine, SIDE, SIDE
    render.use_compositing = render.use_sequencer = False
    render.dither_intensity, render.use_persistent_data = 0, True
    render.image_settings.color_mode = 'RGB'
    scene.eevee.taa_samples = 1
    cycles = scene.cycles
    cycles.device, cycles.samples, cycles.max_bounces = 'CPU', 1, 0
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    return scene


def print_costs(runs, work):
    for _ in range(int(runs)):
        wall, cpu = time.perf_counter_ns(), time.process_time_ns()
        work()
        print('COST', time.perf_counter_ns() - wall, time.process_time_ns() - cpu, flush=True)


def png(path):
    stage('CYCLES').render.filepath = path
    Sun(darken_limb=True)
    bpy.ops.render.render(write_still=True)


def bake(path):
    settings = stage('CYCLES').render.image_settings
    sun = Sun(darken_limb=False)
    image = bpy.data.images.new('bake', *BAKE_SIZE, float_buffer=True)
    sun.tree.nodes.active = sun.node('TexImage', image=image)
    bpy.ops.object.bake(type='EMIT', margin=0)
    settings.file_format, settings.color_depth, settings.exr_codec = 'OPEN_EXR', '16', 'ZIP'
    image.save_render(path)


def cycles_insert(runs):
    stage('CYCLES')
    sun = Sun(darken_limb=True)

    def frame():
        sun.insert_node()
        bpy.ops.render.render()
    print_costs(runs, frame)


def in_viewport(runs, change):
    """Times the Rendered viewport, drawn off screen and read back, once the window is up."""
    import gpu
    scene = stage('BLENDER_EEVEE')
    sun = Sun(darken_limb=True)

    def measure():
        area = next(a for a in bpy.data.window_managers[0].windows[0].screen.areas if a.type == 'VIEW_3D')
        region, space = next(r for r in area.regions if r.type == 'WINDOW'), area.spaces[0]
        space.shading.type, space.overlay.show_overlays = 'RENDERED', False
        target = gpu.types.GPUOffScreen(SIDE, SIDE)

        def frame():
            change(sun)
            bpy.context.view_layer.update()
            projection = scene.camera.calc_matrix_camera(bpy.context.evaluated_depsgraph_get(), x=SIDE, y=SIDE)
            target.draw_view3d(scene, bpy.context.view_layer, space, region,
                               scene.camera.matrix_world.inverted(), projection, do_color_management=True)
            with target.bind():
                gpu.state.active_framebuffer_get().read_color(0, 0, SIDE, SIDE, 4, 0, 'UBYTE')
        print_costs(runs, frame)

    def measure_and_quit():
        # Blender would log an error in a timer and keep its window open for ever.
        try:
            measure()
        except Exception:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    bpy.app.timers.register(measure_and_quit, first_interval=1)


WORKS = {
    'png': png,
    'bake': bake,
    'cycles-insert': cycles_insert,
    'eevee-frame': lambda runs: in_viewport(runs, lambda sun: None),
    'eevee-insert': lambda runs: in_viewport(runs, Sun.insert_node),
}
name, argument = sys.argv[sys.argv.index('--') + 1:]
WORKS[name](argument)
