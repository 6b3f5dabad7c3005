import { expect, it } from "vitest";
import { html, jsonScript, raw } from "../../src/report/html.js";

it("escapes text, in lists too, and leaves markup alone", () => {
  const items = ['"><b>', "a & 'b'", "\x1b[2J"].map((text) => html`<i title="${text}">${text}</i>`);
  expect(String(html`${items}${raw("<hr>")}${[0, false, null, undefined, ["<"]]}`)).toBe(
    '<i title="&#34;&#62;&#60;b&#62;">&#34;&#62;&#60;b&#62;</i>' +
      '<i title="a &#38; &#39;b&#39;">a &#38; &#39;b&#39;</i><i title="␛[2J">␛[2J</i><hr>0&#60;',
  );
});

it("keeps JSON inside its script tag", () => {
  const value = ["</script><b><!--<script>", 2];
  const [, json = ""] =
    /^<script [^>]*>([^<]*)<\/script>$/.exec([...jsonScript("data", value)].join("")) ?? [];
  expect(JSON.parse(json)).toEqual(value);
});
