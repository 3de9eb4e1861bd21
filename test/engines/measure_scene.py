"""Runs build_scene.py from the Text Editor, as a user does, then measures and renders what it built."""
import json
from pathlib import Path

import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

with bpy.context.temp_override(edit_text=bpy.data.texts.load(str(Path("build_scene.py").resolve()))):
    bpy.ops.text.run_script()

scene = bpy.data.scenes["Meteor Garden"]
ground = scene.objects["Ground"]
places = [ground.matrix_world @ vertex.co for vertex in ground.data.vertices]
uvs = {loop.vertex_index: ground.data.uv_layers[0].data[loop.index].uv for loop in ground.data.loops}


def texels(image):
    (width, height), pixels = image.size, image.pixels[:]
    return [pixels[4 * (int(uvs[k].y * height) * width + int(uvs[k].x * width))] for k in range(len(places))]


def surface_of(thing):
    corners = [thing.matrix_world @ vertex.co for vertex in thing.data.vertices]
    return BVHTree.FromPolygons(corners, [face.vertices[:] for face in thing.data.polygons])


surfaces = [surface_of(thing) for thing in scene.objects if thing.active_material == bpy.data.materials["Water"]]


def water_over(place):
    # A little toward the middle, so that a ray at the map's edge does not graze the mesh.
    start = Vector((0.99999 * place.x, 0.99999 * place.y, 500))
    hits = [surface.ray_cast(start, (0, 0, -1))[0] for surface in surfaces]
    return max((hit.z for hit in hits if hit), default=None)


def site_of(instance):
    matrix = instance.matrix_world
    return {
        "place": matrix.translation[:],
        "top": max((matrix @ vertex.co).z for vertex in instance.object.data.vertices) - matrix.translation.z,
        "facing": matrix.col[1].xyz.normalized()[:],
    }


graph = bpy.context.evaluated_depsgraph_get()
nodes = bpy.data.materials["Ground by weights"].node_tree.nodes
measured = {
    "version": bpy.app.version_string,
    "ground": [place[:] for place in places],
    "weights": [texels(node.image) for node in nodes if node.type == "TEX_IMAGE"],
    "water": [water_over(place) for place in places],
    "sites": [
        site_of(each)
        for name in ("pine", "hut")
        for each in graph.object_instances
        if each.is_instance and each.object.name == name
    ],
    "paths": {
        path.name: [(*point.co.xyz, 2 * point.radius) for point in path.data.splines[0].points]
        for path in scene.objects["Paths"].children
    },
    "sun": next(thing for thing in scene.objects if thing.type == "LIGHT").matrix_world.col[2].xyz[:],
}
Path("measured.json").write_text(json.dumps(measured))

scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 12, False
scene.render.resolution_x, scene.render.resolution_y = 960, 540
scene.render.filepath = str(Path("render.png").resolve())
bpy.ops.render.render(write_still=True, scene=scene.name)
