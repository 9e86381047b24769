"""Prints the Qt binding and the OpenGL driver. `polargc doctor` runs it in a child process, as a driver may crash."""

from qtpy import API_NAME, QT_VERSION
from vispy.app import Canvas
from vispy.gloo import gl

if __name__ == "__main__":
    canvas = Canvas(size=(1, 1), app=API_NAME)
    canvas.show()
    canvas.set_current()
    version, renderer = gl.glGetParameter(gl.GL_VERSION), gl.glGetParameter(gl.GL_RENDERER)
    canvas.close()
    print(f"{version}, {renderer}; {API_NAME}, Qt {QT_VERSION}")
