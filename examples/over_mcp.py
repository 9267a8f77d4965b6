"""Start a campaign, take a hero and look about, with the official MCP client (`pip install mcp`).

export WAYSIDE_TOKEN=$(./run manage token ana | tail -n 1)
python3 examples/over_mcp.py http://127.0.0.1:8000
"""

import asyncio
import os
import sys

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def main(site="http://127.0.0.1:8000"):
    headers = {"Authorization": f"Bearer {os.environ['WAYSIDE_TOKEN']}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=90) as http,
        Client(streamable_http_client(f"{site}/mcp/", http_client=http)) as client,
    ):

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            if result.is_error:
                print("Refused:", result.structured_content["code"], result.structured_content["detail"])
            return result.structured_content

        campaign = (await call("start_campaign", name="Over MCP", adventure="low-water", dm=False))["id"]
        await call("take_hero", campaign=campaign, character="brannoch")
        print((await call("read_view", campaign=campaign, view="room"))["description"])
        for entry in (await call("say", campaign=campaign, text="A fine evening for it."))["entries"]:
            print(entry["text"])
        await call("go", campaign=campaign, exit="sideways")


asyncio.run(main(*sys.argv[1:]))
