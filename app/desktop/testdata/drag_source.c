// Shows a button from which the file named by the first argument can be dragged, as from a file manager.
#include <gtk/gtk.h>

static void give(GtkWidget *button, GdkDragContext *context, GtkSelectionData *data, guint info, guint time, gpointer uri) {
  char *uris[] = {uri, NULL};
  gtk_selection_data_set_uris(data, uris);
}

int main(int count, char **args) {
  gtk_init(&count, &args);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *button = gtk_button_new_with_label("Drag me");
  gtk_container_add(GTK_CONTAINER(window), button);
  gtk_drag_source_set(button, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(button);
  g_signal_connect(button, "drag-data-get", G_CALLBACK(give), g_filename_to_uri(args[1], NULL, NULL));
  gtk_window_set_keep_above(GTK_WINDOW(window), TRUE);
  gtk_window_move(GTK_WINDOW(window), 20, 700);
  gtk_widget_show_all(window);
  gtk_main();
}
