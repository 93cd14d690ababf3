from django.urls import path

from . import views

urlpatterns = [
    path("", views.RoomList.as_view(), name="rooms"),
    path("<int:pk>/book/", views.book_room, name="book"),
]
