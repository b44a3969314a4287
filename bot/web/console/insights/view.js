// How the assistant is doing, what it could not answer, and the FAQ that mends that.
import { get, Poll } from "../api.js";
import { filters, frame, labelled, select, valuesOf } from "../parts.js";
import { dailyCharts } from "./charts.js";
import { faqList } from "./faq.js";
import { missedList } from "./missed.js";

const PERIODS = [["7", "Last 7 days"], ["", "Last 30 days"], ["90", "Last 90 days"], ["365", "Last year"]];

export function insightsView() {
  const refresh = () => poll.now();
  const [charts, missed, faq] = [dailyCharts(), missedList(refresh), faqList(refresh)];
  const form = filters("Insights", refresh, labelled("Period", select("days", PERIODS)));
  const about = "How the assistant is doing, and what it could not answer.";
  const { element, trouble } = frame("Insights", about, form, charts.element, missed.element, faq.element);
  const load = () => Promise.all([get("insights", valuesOf(form)), get("faq", faq.query())]);
  const show = ([insights, entries]) => {
    charts.show(insights);
    missed.show(insights);
    faq.show(entries);
  };
  const poll = new Poll({ seconds: 10, load, show, trouble });
  return { element, poll };
}
