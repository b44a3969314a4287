// A bar for each day. Pointing at one tells its figure, and a table has them all.
import { fill, h } from "../../common/dom.js";
import { counted, duration, refill, Table } from "../parts.js";

const NONE = "–";
const number = (count) => count.toLocaleString();
const percent = (share) => (share === null ? NONE : share.toLocaleString([], { style: "percent" }));
const time = (seconds) => (seconds === null ? NONE : duration(seconds * 1000));
const dayOf = ({ date }) => new Date(date).toLocaleDateString([], { day: "numeric", month: "short", timeZone: "UTC" });

/** `bars` are stacked. `value` and `note` word the figures of a day, or of the whole period. */
const CHARTS = {
  Conversations: { bars: ["conversations"], scale: number, value: (f) => number(f.conversations), note: (f) => `with ${counted(f.messages, "message")}` },
  Answered: { bars: ["share_answered"], scale: percent, top: 1, value: (f) => percent(f.share_answered), note: (f) => `${number(f.answered)} of ${counted(f.messages, "message")}` },
  "Requests for a person": { bars: ["handoffs"], scale: number, value: (f) => number(f.handoffs), note: (f) => `in ${counted(f.conversations, "conversation")}` },
  Thumbs: { bars: ["thumbs_up", "thumbs_down"], scale: number, value: (f) => [key("up", f.thumbs_up), " ", key("down", f.thumbs_down)], note: () => "as users rated the answers" },
  "Time to answer": { bars: ["seconds_to_answer"], scale: time, value: (f) => time(f.seconds_to_answer), note: () => "at the median, with the wait in the queue" },
};

const key = (way, count) => h(`span.key.thumbs_${way}`, {}, number(count), h("small", {}, ` ${way}`));

function chart(title, { bars, scale, top, value, note }) {
  const [figure, caption, peak, axis] = [h("p.value"), h("p.caption"), h("p.peak"), h("p.axis")];
  const plot = h("div.plot", { role: "img", ariaLabel: `${title} by day. The table below has the figures.` });
  let period, drawn;

  function tell(day) {
    refill(figure, value(day ?? period));
    refill(caption, day && `${dayOf(day)}, `, note(day ?? period));
  }

  function column(day, highest) {
    const bar = (name) => {
      const piece = h(`i.${name}`);
      piece.style.height = `${(100 * day[name]) / highest}%`;
      return piece;
    };
    return h("span", { onpointerenter: () => tell(day) }, bars.filter((name) => day[name] > 0).map(bar));
  }

  plot.onpointerleave = ({ pointerType }) => pointerType === "mouse" && tell();
  return {
    element: h("section.chart", { ariaLabel: title }, h("h2", {}, title), figure, caption, peak, plot, axis),
    show(insights) {
      const { days } = (period = insights);
      if (drawn === (drawn = JSON.stringify(days))) return;
      const highest = top ?? Math.max(...days.map((day) => bars.reduce((sum, name) => sum + day[name], 0)));
      plot.style.setProperty("--days", days.length);
      fill(plot, days.map((day) => column(day, highest)));
      fill(peak, highest > 0 && scale(highest));
      fill(axis, [days[0], days.at(-1)].map((day) => h("span", {}, dayOf(day))));
      tell();
    },
  };
}

export function dailyCharts() {
  const charts = Object.entries(CHARTS).map(([title, kind]) => chart(title, kind));
  const columns = Object.entries(CHARTS).map(([title, { value }]) => [title, (day) => [h("span.label", { ariaHidden: "true" }, title), value(day)]]);
  const table = new Table("Figures by day", { Day: dayOf, ...Object.fromEntries(columns) });
  const asTable = h("details.as-table", {}, h("summary", {}, "The figures as a table"), table.element);
  return {
    element: h("div", {}, h("div.charts", {}, charts.map(({ element }) => element)), asTable),
    show(insights) {
      for (const one of charts) one.show(insights);
      const busy = insights.days.filter((day) => day.messages || day.handoffs);
      table.show(busy.reverse(), (day) => day.date, "No message has come in this period.");
    },
  };
}
