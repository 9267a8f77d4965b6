from tests.backups import conftest

data = conftest.data
