import pytest
from screen import private_desktop

from tests.desk import Desk


@pytest.fixture
def desk(tmp_path, renderer):
    with private_desktop() as env:
        desk = Desk(tmp_path, env, renderer)
        yield desk
        desk.close()
