from django.http import HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.generic import ListView

from .models import Booking, Room


class RoomList(ListView):
    model = Room


def book_room(request: HttpRequest, pk: int) -> JsonResponse:
    booking = Booking.objects.create(room=get_object_or_404(Room, pk=pk), nights=int(request.POST["nights"]))
    return JsonResponse({"price": booking.price()})
