import assert from "node:assert/strict";
import { test } from "node:test";
import { Link, type Model } from "./link";

type Sent = { do: string; ticket: string; box: string; text: string };

function connected() {
  const sent: Sent[] = [];
  const state = { _answered: "", _boxes: { typed: {} as Record<string, string>, longest: {} } };
  const model = { get: (name: keyof typeof state) => state[name], send: (m: Sent) => sent.push(m) };
  const link = new Link(model as unknown as Model);
  const answer = () => {
    const message = sent.shift();
    assert.ok(message);
    if (message.do === "write") state._boxes.typed[message.box] = message.text;
    state._answered = message.ticket;
    link.update();
  };
  return { link, sent, state, answer };
}

test("a slow reply never undoes typing", () => {
  const { link, answer } = connected();
  link.write("reason", "Be");
  link.flush();
  link.write("reason", "Because");
  answer();
  assert.equal(link.text("reason"), "Because");
  link.flush();
});

test("typing reaches Python once, and before the action that follows it", () => {
  const { link, sent } = connected();
  for (const text of ["1", "1/", "1/2"]) link.write("answer", text);
  link.send({ do: "send" });
  assert.deepEqual(
    sent.map((each) => each.text ?? each.do),
    ["1/2", "send"],
  );
});

test("Python's text counts once it has caught up, as when other work is opened", () => {
  const { link, state, answer } = connected();
  link.write("answer", "1/2");
  link.flush();
  answer();
  state._boxes.typed = {};
  link.update();
  assert.equal(link.text("answer"), undefined);
});

test("the answer to another view does not end this one's wait", () => {
  const { link, state, answer } = connected();
  link.send({ do: "undo" });
  state._answered = "another 9";
  link.update();
  assert.equal(link.busy, true);
  answer();
  assert.equal(link.busy, false);
});
