// Verifies webhooks with the reference library. It reads {secret, messages}, and prints their payloads.
import { readFileSync } from "node:fs";
import { Webhook } from "standardwebhooks";

const { secret, messages } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(messages.map(({ body, headers }) => new Webhook(secret).verify(body, headers))));
