// What a tool is called in a step.
import { t } from "../common/language.js";

const BUILT_IN = new Map([
  ["calculate", t("Calculate")],
  ["calculate_date", t("Calculate date")],
  ["get_current_datetime", t("Get current datetime")],
  ["get_weather", t("Get weather")],
  ["get_radar", t("Get radar")],
  ["query_health", t("Query health")],
  ["search_documents", t("Search documents")],
  ["document_stats", t("Document stats")],
  ["import_documents", t("Import documents")],
  ["search_manual", t("Search manual")],
  ["search_web", t("Search web")],
  ["read_page", t("Read page")],
  ["search_notes", t("Search notes")],
  ["read_note", t("Read note")],
  ["create_note", t("Create note")],
  ["save_conversation_summary", t("Save conversation summary")],
  ["remember_fact", t("Remember fact")],
  ["forget_fact", t("Forget fact")],
  ["list_facts", t("List facts")],
  ["set_reminder", t("Set reminder")],
  ["change_reminder", t("Change reminder")],
  ["cancel_reminder", t("Cancel reminder")],
  ["list_reminders", t("List reminders")],
  ["schedule_request", t("Schedule request")],
  ["list_events", t("List events")],
  ["find_free_time", t("Find free time")],
  ["add_event", t("Add event")],
  ["move_event", t("Move event")],
  ["cancel_event", t("Cancel event")],
  ["send_telegram", t("Send telegram")],
  ["run_self_diagnostic", t("Run self diagnostic")],
]);

/** Any other tool goes by its own name, in whatever language its author chose. */
export function titleOf(name) {
  const words = name.replace(/[_-]+/g, " ");
  return BUILT_IN.get(name) ?? words[0].toUpperCase() + words.slice(1);
}
