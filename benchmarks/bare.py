"""Wayside's application with a baseline beside it at /bare/: a stock consumer that commits a row and broadcasts it."""

import sys

import uvicorn
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import connection, models

from wayside.asgi import application as wayside


class Message(models.Model):
    text = models.TextField()

    class Meta:
        app_label = "benchmarks"


class Bare(AsyncJsonWebsocketConsumer):
    groups = ["bare"]

    async def receive_json(self, content):
        row = await database_sync_to_async(Message.objects.create)(text=content["command"]["text"])
        await self.channel_layer.group_send("bare", {"type": "row", "entry": {"turn": row.id, "text": row.text}})
        await self.send_json({"key": content["key"], "turn": row.id})

    async def row(self, message):
        await self.send_json({"entries": [message["entry"]]})


bare = Bare.as_asgi()


async def application(scope, receive, send):
    await (bare if scope["path"] == "/bare/" else wayside)(scope, receive, send)


if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Message)
    connection.close()
    uvicorn.run(application, port=int(sys.argv[1]), lifespan="off", log_level="warning")
