"""A web process that also serves a baseline at /bare/TABLE/: a stock consumer that commits a row and broadcasts it."""

import sys

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import connection, models

from wayside import web
from wayside.launcher import serve


class Message(models.Model):
    text = models.TextField()

    class Meta:
        app_label = "benchmarks"


class Bare(AsyncJsonWebsocketConsumer):
    async def connect(self):
        self.groups = [table := self.scope["path"].replace("/", ".")]
        await self.channel_layer.group_add(table, self.channel_name)
        await self.accept()

    async def receive_json(self, content):
        row = await database_sync_to_async(Message.objects.create)(text=content["command"]["text"])
        await self.channel_layer.group_send(
            self.groups[0], {"type": "row", "entry": {"turn": row.id, "text": row.text}}
        )
        await self.send_json({"key": content["key"], "turn": row.id})

    async def row(self, message):
        await self.send_json({"entries": [message["entry"]]})


bare, wayside = Bare.as_asgi(), web.application


async def application(scope, receive, send):
    await (bare if scope["path"].startswith("/bare/") else wayside)(scope, receive, send)


if __name__ == "__main__":
    if Message._meta.db_table not in connection.introspection.table_names():
        with connection.schema_editor() as editor:
            editor.create_model(Message)
    connection.close()
    web.application = application
    serve.web("127.0.0.1", int(sys.argv[1]), shared=False)
